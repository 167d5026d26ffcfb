site_name: {{ rulebook.name | json }}
site_url: !ENV SITE_URL # The workflow sets it when it publishes.
theme:
  name: material

plugins:
  - insuto:
      languages: [{{ language }}]
      games:
        {{ game }}: figures.toml # or a Python module, or an engine's `module:BOX`

# Stops `zensical build`, which runs no plugins, from publishing the pages unchecked.
markdown_extensions: [insuto]
