format: 1
rules: [our-rules.yaml]
