site_name: Insuto
site_url: !ENV SITE_URL # The workflow sets it when it publishes.
theme:
  name: material

# The navigation comes from the tree under docs/<language>/ and each page's `order`.
plugins:
  - insuto:
      languages: [en, ja]

# Stops `zensical build`, which runs no plugins, from publishing the pages unchecked.
markdown_extensions: [insuto]
