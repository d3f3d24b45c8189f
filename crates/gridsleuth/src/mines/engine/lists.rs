use std::ops::Index;

/// Many short lists of ids, in two allocations.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { bounds, items: Vec::with_capacity(items) }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The items of all lists, one after the other.
    pub(crate) fn items(&self) -> &[u32] {
        &self.items
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.bounds.windows(2).map(|bounds| &self.items[bounds[0] as usize..bounds[1] as usize])
    }

    /// For each id below `ids`, the lists that hold it, in rising order.
    pub(crate) fn transposed(&self, ids: usize) -> Self {
        // Shifted by one, so that filling moves each list's start to where its end belongs.
        let mut bounds = vec![0; ids + 2];
        for &id in &self.items {
            bounds[id as usize + 2] += 1;
        }
        let mut sum = 0;
        for bound in &mut bounds {
            sum += *bound;
            *bound = sum;
        }
        let mut items = vec![0; self.items.len()];
        for (list, members) in (0..).zip(self.iter()) {
            for &id in members {
                let next = &mut bounds[id as usize + 1];
                items[*next as usize] = list;
                *next += 1;
            }
        }
        bounds.pop();
        Self { bounds, items }
    }
}

impl Default for Lists {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    fn index(&self, list: u32) -> &[u32] {
        let list = list as usize;
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
