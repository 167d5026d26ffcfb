site_name: Insuto
theme:
  name: material

# The navigation comes from the tree under docs/<language>/ and each page's `order`.
plugins:
  - insuto:
      languages: [en, ja]
