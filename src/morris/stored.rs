//! How points and moves are written in JSON: in their notation.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Move, Point, Points};

macro_rules! in_notation {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'a> Deserialize<'a> for $type {
            fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

in_notation!(Move, Point);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.in_reading_order())
    }
}

impl<'a> Deserialize<'a> for Points {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Vec::<Point>::deserialize(from).map(Self::from_iter)
    }
}
