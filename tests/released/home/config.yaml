model: A/big
providers:
  A:
    baseUrl: $URL
    prices: { big: { input: 1, output: 2 } }
aliases: { cheap: A/other }
