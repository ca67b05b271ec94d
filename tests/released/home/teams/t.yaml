name: Test team
members: [{name: first, prompt: Be brief.}, {name: second, tools: [read], skills: [style]}]
captain: {name: lead}
