//! What is known of a model: what the operator has configured, and otherwise what `models.txt` says.

use easy_ext::ext;
use teamcell_contract::{Price, Provider, Usage};

use super::spending::Pricing;

struct Row {
    window: u64,
    takes_images: bool,
    price: Price,
    /// From how much input a request is dearer, and its price then.
    long: Option<(u64, Price)>,
}

impl Row {
    fn read(columns: &str) -> Option<Self> {
        let columns: Vec<&str> = columns.split_whitespace().collect();
        let number = |at: usize| columns.get(at)?.parse::<f64>().ok();
        let price = |input: f64, output| {
            let cache = |at| Some(number(at)? * input / number(2)?);
            Price { input, output, cached_input: cache(3), cache_write: cache(4) }
        };
        let long = || Some((number(6)? as u64, price(number(7)?, number(8)?)));
        Some(Self {
            window: number(0)? as u64,
            takes_images: columns[1] == "yes",
            price: price(number(2)?, number(5)?),
            long: long(),
        })
    }
}

fn row(provider: &Provider, model: &str) -> Option<Row> {
    let start = format!("\n{}/{model} ", provider.catalog.as_ref()?);
    Row::read(include_str!("models.txt").split_once(&start)?.1.lines().next()?)
}

#[ext(Catalog)]
pub impl Provider {
    /// Of one request.
    fn cost(&self, model: &str, usage: Usage) -> Option<f64> {
        let shipped =
            |row: Row| row.long.filter(|(above, _)| usage.input > *above).map_or(row.price, |(_, price)| price);
        self.prices.get(model).copied().or_else(|| row(self, model).map(shipped)).map(|price| price.of(usage))
    }

    fn window(&self, model: &str) -> Option<u64> {
        self.context_window.get(model).copied().or_else(|| Some(row(self, model)?.window))
    }

    fn is_text_only(&self, model: &str) -> bool {
        row(self, model).is_some_and(|row| !row.takes_images)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_reads_and_a_long_request_is_dearer() {
        for line in include_str!("models.txt").lines().filter(|line| !line.starts_with('#')) {
            let row = Row::read(line.split_once(' ').unwrap().1).expect(line);
            assert!(row.price.cached_input.unwrap() <= row.price.input && row.window > 100_000, "{line}");
            assert_eq!(line.split_whitespace().count(), if row.long.is_some() { 10 } else { 7 }, "{line}");
        }
        let xai = Provider { catalog: Some("xai".into()), ..Provider::default() };
        let cost = |input| xai.cost("grok-4.7", Usage { input, ..Usage::default() });
        assert_eq!([cost(100_000), cost(400_000)], [Some(0.2), Some(1.6)]);
    }
}
