"""What a page needs when it is part of someone else's site, whose templates are not ours."""

from insuto.site import files, live
from insuto.site.context import Context
from insuto.site.definitions import definitions

SCRIPT = f"{files.ASSETS}/reading.js"


def equip(html: str, context: Context, content: str) -> str:
    """Add our styles and scripts to a finished page, whose article is `content`."""
    game = context.page.game
    styles = [files.STYLESHEET, *(files.game_styles(context.site, game) if game else ())]
    head = context.render("guest.html", styles=styles, script=SCRIPT, live=live.head(context))
    foot = f"{definitions(context, content)}{context.render('reading.html')}"
    page, end, rest = html.replace("</head>", f"{head}\n</head>", 1).rpartition("</body>")
    return f"{page}{foot}\n{end}{rest}"
