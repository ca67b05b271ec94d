description: Helps.
toolFilter: { allow: [read] }
