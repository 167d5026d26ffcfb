site_name: Ferry
theme:
  name: material
plugins:
  - insuto:
      languages: [en, ja]
      games:
        ferry: "ferry:BOX"
markdown_extensions: [insuto]
