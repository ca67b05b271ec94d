//! Who waits for whom. Roles are known here by their position in the team.

use std::collections::{BTreeMap, BTreeSet};

use teamcell_contract::{Fault, Review};
use teamcell_yaml::suggest;

pub struct Node<'a> {
    pub name: &'a str,
    pub needs: &'a [String],
    pub reviews: Option<&'a Review>,
}

/// An author, its reviewers and the roles between them. They see drafts and work again in each round; everyone else
/// waits for the accepted version.
#[derive(Debug, Clone)]
pub struct Loop {
    pub author: usize,
    pub reviewers: Vec<usize>,
    pub members: BTreeSet<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Graph {
    /// What each role needs. A reviewer needs its author.
    pub needs: Vec<Vec<usize>>,
    /// What must settle before each role starts: its needs, and the reviewers of other loops that hold one of them.
    pub waits: Vec<Vec<usize>>,
    /// The reverse of `waits`.
    pub waiters: Vec<Vec<usize>>,
    pub loops: Vec<Loop>,
    pub loop_of: Vec<Option<usize>>,
}

impl Graph {
    /// A fault's path starts at the role's position.
    pub fn new(nodes: &[Node]) -> Result<Self, Fault> {
        let positions: BTreeMap<&str, usize> = nodes.iter().enumerate().map(|(at, node)| (node.name, at)).collect();
        let find = |from: &Node, verb: &str, name: &str| {
            positions.get(name).copied().ok_or_else(|| {
                let fix = suggest(name, nodes.iter().map(|node| node.name).filter(|other| *other != from.name));
                let message = format!("role {:?} {verb} {name:?}, which is not a role; {fix}", from.name);
                Fault::new(&[], "unknown-dependency", message)
            })
        };
        let mut needs = Vec::with_capacity(nodes.len());
        let mut reviewers: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (at, node) in nodes.iter().enumerate() {
            let mut own = BTreeSet::new();
            for (index, name) in node.needs.iter().enumerate() {
                own.insert(find(node, "needs", name).map_err(|fault| fault.under(&[&at, &"needs", &index]))?);
            }
            if let Some(review) = node.reviews {
                let author = find(node, "reviews", &review.role).map_err(|fault| fault.under(&[&at, &"reviews"]))?;
                reviewers.entry(author).or_default().push(at);
                own.insert(author);
            }
            needs.push(Vec::from_iter(own));
        }
        refuse_cycle(nodes, &needs, "remove one of these `needs`")?;

        let mut graph = Self { loop_of: vec![None; nodes.len()], needs, ..Self::default() };
        graph.find_loops(nodes, reviewers)?;
        graph.waits = (0..nodes.len()).map(|at| graph.waits_of(at)).collect();
        refuse_cycle(
            nodes,
            &graph.waits,
            "each waits for a review that waits for the other; remove one of these `needs`",
        )?;
        graph.waiters = reverse(&graph.waits);
        Ok(graph)
    }

    fn find_loops(&mut self, nodes: &[Node], reviewers: BTreeMap<usize, Vec<usize>>) -> Result<(), Fault> {
        let dependants = reverse(&self.needs);
        for (author, reviewers) in reviewers {
            let members = &reachable(&dependants, &[author]) & &reachable(&self.needs, &reviewers);
            for &member in &members {
                if let Some(other) = self.loop_of[member].replace(self.loops.len()) {
                    let [role, first, second] = [member, self.loops[other].author, author].map(|at| nodes[at].name);
                    let message = format!(
                        "role {role:?} is part of both the review of {first:?} and the review of {second:?}; \
                         a role can be in only one, so drop or move one `reviews`"
                    );
                    return Err(Fault::new(&[&reviewers[0], &"reviews"], "invalid-review", message));
                }
            }
            self.loops.push(Loop { author, reviewers, members });
        }
        Ok(())
    }

    fn waits_of(&self, role: usize) -> Vec<usize> {
        let mut waits = BTreeSet::from_iter(self.needs[role].iter().copied());
        for &need in &self.needs[role] {
            waits.extend(self.foreign_loop(role, need).into_iter().flat_map(|at| &self.loops[at].reviewers));
        }
        Vec::from_iter(waits)
    }

    /// The loop that `other` is in, unless `role` is in it too.
    pub fn foreign_loop(&self, role: usize, other: usize) -> Option<usize> {
        self.loop_of[other].filter(|_| self.loop_of[other] != self.loop_of[role])
    }
}

fn reverse(edges: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        targets.iter().for_each(|&to| reversed[to].push(from));
    }
    reversed
}

fn reachable(edges: &[Vec<usize>], from: &[usize]) -> BTreeSet<usize> {
    let (mut seen, mut pending) = (BTreeSet::new(), from.to_vec());
    while let Some(at) = pending.pop() {
        if seen.insert(at) {
            pending.extend(&edges[at]);
        }
    }
    seen
}

/// Peels off every role whose edges are all met. From any role that is left, the edges lead into a cycle.
fn refuse_cycle(nodes: &[Node], edges: &[Vec<usize>], fix: &str) -> Result<(), Fault> {
    let reversed = reverse(edges);
    let mut unmet: Vec<usize> = edges.iter().map(Vec::len).collect();
    let mut free: Vec<usize> = (0..edges.len()).filter(|&at| unmet[at] == 0).collect();
    while let Some(at) = free.pop() {
        for &waiter in &reversed[at] {
            unmet[waiter] -= 1;
            free.extend((unmet[waiter] == 0).then_some(waiter));
        }
    }
    let (mut trail, mut visited) = (Vec::new(), BTreeMap::new());
    let mut next = unmet.iter().position(|&count| count > 0);
    while let Some(at) = next {
        trail.push(nodes[at].name);
        if let Some(start) = visited.insert(at, trail.len() - 1) {
            let message = format!("dependency cycle: {}; {fix}", trail[start..].join(" → "));
            return Err(Fault::new(&[&at, &"needs"], "cycle", message));
        }
        next = edges[at].iter().copied().find(|&to| unmet[to] > 0);
    }
    Ok(())
}
