//! Opening procedures: their names, what each step asks, and why an action is refused.

use super::Message;
use crate::rules::opening::{Area, Ask, Decision, NamedOpening, Opening, OpeningError, Procedure};
use crate::rules::{Colour, Point};

impl From<Procedure> for Message {
    fn from(procedure: Procedure) -> Self {
        match procedure {
            Procedure::Pro => Message::ProcedurePro,
            Procedure::LongPro => Message::ProcedureLongPro,
            Procedure::Swap => Message::ProcedureSwap,
            Procedure::Swap2 => Message::ProcedureSwap2,
            Procedure::Rif => Message::ProcedureRif,
            Procedure::Yamaguchi => Message::ProcedureYamaguchi,
            Procedure::Soosyrv8 => Message::ProcedureSoosyrv,
            Procedure::Taraguchi10 => Message::ProcedureTaraguchi,
        }
    }
}

impl From<NamedOpening> for Message {
    fn from(opening: NamedOpening) -> Self {
        let number = opening.number.into();
        if opening.direct { Self::OpeningDirect { number } } else { Self::OpeningIndirect { number } }
    }
}

/// The instruction to the player whose step it is.
pub(crate) fn prompt(opening: &Opening, ask: Ask) -> Message {
    let position = opening.position();
    match ask {
        Ask::Place(side, area) => Message::OpeningPlace {
            number: opening.moves().len() + 1,
            side,
            area: place(area, position.size().centre()).into(),
        },
        Ask::Offer { total: 1, .. } => Message::OpeningOfferOne,
        Ask::Offer { number, total } => Message::OpeningOffer { number, total },
        Ask::Keep => Message::OpeningKeep { points: opening.offers().to_vec() },
        Ask::Choose { options, .. } => question(options, opening.offers_due(), position.to_move()),
    }
}

/// `side` moves next.
fn question(options: &[Decision], offers_due: Option<u8>, side: Colour) -> Message {
    match (options.last(), offers_due) {
        (Some(Decision::Declare(_)), _) => Message::OpeningDeclare,
        (Some(Decision::AddTwo), _) => Message::OpeningPickOrAdd { side },
        (Some(Decision::TenFifths), _) => Message::OpeningFifthMove,
        (_, Some(1)) => Message::OpeningPickFreeFifth { side },
        (_, Some(due)) => Message::OpeningPickWithOffers { side, count: due.into() },
        (_, None) => Message::OpeningPick { side },
    }
}

/// An option, for a chooser who now holds the colour `held`.
pub(crate) fn label(decision: Decision, held: Colour) -> Message {
    match decision {
        Decision::Take(side) if side == held => Message::DecisionStay { side },
        Decision::Take(side) => Message::DecisionSwap { side },
        Decision::AddTwo => Message::DecisionAddTwo,
        Decision::Declare(count) => Message::DecisionDeclare { count: count.into() },
        Decision::OneFifth(side) if side == held => Message::DecisionStayOneFifth { side },
        Decision::OneFifth(side) => Message::DecisionSwapOneFifth { side },
        Decision::TenFifths => Message::DecisionTenFifths,
    }
}

fn place(area: Area, centre: Point) -> Message {
    match area {
        Area::Anywhere => Message::AreaAnywhere,
        Area::Centre => Message::AreaCentre { centre },
        Area::Inside(side) => Message::AreaInside { length: side.into() },
        Area::Outside(side) => Message::AreaOutside { length: side.into() },
    }
}

impl From<OpeningError> for Message {
    fn from(refusal: OpeningError) -> Self {
        match refusal {
            OpeningError::Illegal(illegal) => illegal.into(),
            OpeningError::OutsideArea { number, area, centre } => {
                Message::OpeningOutsideArea { number, area: place(area, centre).into() }
            }
            OpeningError::OfferedTwice(point) => Message::OpeningOfferedTwice { point },
            OpeningError::EquivalentOffer(point, other) => Message::OpeningEquivalentOffer { point, other },
            OpeningError::NotOffered(point, points) => Message::OpeningNotOffered { point, points },
            OpeningError::NeedsPoint => Message::OpeningNeedsPoint,
            OpeningError::NeedsChoice(count) => Message::OpeningNeedsChoice { count },
            OpeningError::Finished => Message::OpeningFinished,
        }
    }
}
