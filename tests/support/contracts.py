"""A kind of contract that import-linter lacks."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """The given packages import nothing from outside the project but the standard library."""

    packages = fields.ListField(subfield=fields.StringField())
    allowed_imports = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        allowed = sys.stdlib_module_names | set(self.session_options["root_packages"])
        strays = sorted(
            f"{module} imports {imported}"
            for package in self.packages
            for module in {package, *graph.find_descendants(package)}
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        )
        strays = [each for each in strays if each not in self.allowed_imports]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
