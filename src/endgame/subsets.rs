//! Sets of points as numbers: ranking them among the sets of their size, by lookup alone.

use std::iter;

pub(super) const POINTS: u8 = 24;
const LARGEST_SET: usize = 9;
const HALF: usize = 12;

pub(super) const fn binomial(n: usize, k: usize) -> usize {
    let (mut result, mut taken) = (1, 0);
    while taken < k {
        result = result * n.saturating_sub(taken) / (taken + 1);
        taken += 1;
    }
    result
}

/// Each set bit of `bits` by itself, lowest first.
#[inline(always)]
pub(super) fn singles(mut bits: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The sets of `size` points in rising order, which is the order of their ranks.
pub(super) fn in_order(size: u8) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | ((set ^ carried) >> 2).checked_shr(set.trailing_zeros())?)
    };
    iter::successors(Some((1 << size) - 1), next).take_while(|set| set >> POINTS == 0)
}

pub(super) struct Lookups {
    /// The rank of the lower 12 bits, and how many of them are set.
    low: [(u16, u8); 1 << HALF],
    /// What the upper 12 bits add, by the number of bits below them.
    high: [[u32; 1 << HALF]; HALF + 1],
    /// By mask and byte: the byte's bits under the mask, moved together.
    packed: [[u8; 256]; 256],
    unpacked: [[u8; 256]; 256],
}

impl Lookups {
    pub(super) fn new() -> Box<Self> {
        let mut lookups = Box::new(Self {
            low: [(0, 0); _],
            high: [[0; _]; _],
            packed: [[0; _]; _],
            unpacked: [[0; _]; _],
        });
        let share = |bits: u32, below: usize| -> usize {
            let terms = singles(bits).zip(below + 1..=LARGEST_SET);
            terms.map(|(one, nth)| binomial(one.trailing_zeros() as usize, nth)).sum()
        };
        for half in 0..1u32 << HALF {
            lookups.low[half as usize] = (share(half, 0) as u16, half.count_ones() as u8);
            for (below, high) in lookups.high.iter_mut().enumerate() {
                high[half as usize] = share(half << HALF, below) as u32;
            }
        }
        for (mask, byte) in (0..256).flat_map(|mask| (0..256).map(move |byte| (mask, byte))) {
            for (nth, one) in singles(mask as u32).enumerate() {
                lookups.packed[mask][byte] |= u8::from(byte as u32 & one != 0) << nth;
                lookups.unpacked[mask][byte] |= (byte >> nth & 1) as u8 * one as u8;
            }
        }
        lookups
    }

    /// How many sets of the same size, at most nine, are smaller numbers.
    #[inline(always)]
    pub(super) fn rank(&self, set: u32) -> usize {
        let (low, below) = self.low[set as usize % (1 << HALF)];
        let high = self.high[usize::from(below)][(set as usize >> HALF) % (1 << HALF)];
        usize::from(low) + high as usize
    }

    /// `bits` with the points outside `room` squeezed out.
    #[inline(always)]
    pub(super) fn pack(&self, bits: u32, room: Room) -> u32 {
        let square = |nth: usize| {
            let byte = usize::from(bits.to_le_bytes()[nth]);
            u32::from(self.packed[usize::from(room.masks[nth])][byte]) << room.shifts[nth]
        };
        square(0) | square(1) | square(2)
    }

    #[inline(always)]
    pub(super) fn unpack(&self, packed: u32, room: Room) -> u32 {
        let square = |nth: usize| {
            self.unpacked[usize::from(room.masks[nth])][(packed >> room.shifts[nth]) as usize % 256]
        };
        u32::from_le_bytes([square(0), square(1), square(2), 0])
    }
}

/// The points that one side leaves free, square by square, and where each square starts once packed.
#[derive(Clone, Copy)]
pub(super) struct Room {
    masks: [u8; 3],
    shifts: [u8; 3],
}

impl Room {
    pub(super) fn beside(taken: u32) -> Self {
        let [outer, middle, inner, _] = (!taken).to_le_bytes();
        let [first, second] = [outer, middle].map(|mask| mask.count_ones() as u8);
        Self { masks: [outer, middle, inner], shifts: [0, first, first + second] }
    }
}
