use super::*;
use crate::game::testing::{NOON, PLACE, actor, game_after};
use crate::game::{Action, MessageId, Notice, NoticeKind, UserId};
use crate::store::{Access, Layout, PostState};
use crate::tournament::Format;
use crate::tournament::testing::signed_up;

const MEMBER: Access =
    Access { see: true, send: true, attach: true, open_thread: true, channel_gone: false };

fn unsent(role: Role) -> Post {
    Post::unsent(role, PLACE.channel, MEMBER)
}

fn shown(role: Role, revision: u32) -> Post {
    Post { message: Some(MessageId(9)), ..unsent(role).showing(revision) }
}

fn steps<const N: usize>(game: &Game, posts: [Post; N]) -> Vec<Step> {
    let subject = Subject::Game { game, layout: Layout::Keypad, may_have_strays: false };
    plan(subject, &Posts::from_iter(posts), NOON.time)
}

#[test]
fn a_board_is_painted_when_it_lags_or_is_in_doubt_and_can_be_reached() {
    let game = game_after("d6");
    let (current, show) = (shown(Role::Board, game.revision), [Step::Show(Role::Board)]);

    assert_eq!(steps(&game, [current.clone()]), []);
    assert_eq!(steps(&game, [shown(Role::Board, game.revision - 1)]), show);
    assert_eq!(steps(&game, [Post { state: PostState::InDoubt, ..current }]), show);
    assert_eq!(steps(&game, [Post { message: None, ..shown(Role::Board, 1) }]), [], "deleted");
}

#[test]
fn an_offer_gets_a_message_that_is_closed_once_it_lapses() {
    let game = game_after("d6 f4");
    let offered = game.clone().apply(&actor(1), Action::OfferDraw, NOON).unwrap();
    let (role, board) = (Role::Offer(offered.revision), shown(Role::Board, game.revision));

    assert_eq!(steps(&offered, [board.clone()]), [Step::Add(unsent(role))]);
    assert_eq!(steps(&offered, [board.clone(), unsent(role)]), [Step::Show(role)]);
    assert_eq!(steps(&game, [board.clone(), shown(role, 1)]), [Step::Close(role)]);
    assert_eq!(steps(&game, [board, unsent(role)]), [Step::Forget(role)]);
}

#[test]
fn a_ping_waits_for_the_board_that_it_links_to_and_goes_once_it_is_stale() {
    let (mut game, role) = (game_after(""), Role::Alert(Alert::Begun, Color::White));
    let board = shown(Role::Board, 99);

    assert_eq!(steps(&game, [unsent(Role::Board), unsent(role)]), [Step::Show(Role::Board)]);
    assert_eq!(steps(&game, [board.clone(), unsent(role)]), [Step::Ping(role, Color::White)]);
    assert_eq!(steps(&game_after("d6"), [board.clone(), shown(role, 1)]), [Step::Delete(role)]);
    game.notice = Some(Notice { kind: NoticeKind::Warning, revision: 5 });
    assert_eq!(
        steps(&game, [board, shown(Role::Notice(4), 4)]),
        [Step::Add(unsent(Role::Notice(5))), Step::Delete(Role::Notice(4))]
    );
}

#[test]
fn a_thread_is_opened_on_its_line_which_stands_in_if_the_thread_takes_no_board() {
    let (game, pending) = (game_after(""), unsent(Role::PendingThread));
    let in_thread = Posts::from_iter([unsent(Role::Board), shown(Role::Line, 1)]);

    assert_eq!(steps(&game, [unsent(Role::Board), pending.clone()]), [Step::Show(Role::Board)]);
    assert_eq!(steps(&game, [shown(Role::Board, 1), pending]), [Step::OpenThread]);
    assert_eq!(fall_back_on_line(&game, &in_thread, true), None);
    let board = Post { message: Some(MessageId(9)), ..unsent(Role::Board) };
    assert_eq!(fall_back_on_line(&game, &in_thread, false), Some(Posts::from_iter([board])));
}

#[test]
fn what_is_left_of_other_boards_is_cleared_away() {
    let (next, retired) = (Role::NextBoard { nonce: 7 }, Role::Retired(MessageId(9)));
    let copy = Role::Copy(UserId(1));
    let posts = [shown(Role::Board, 99), unsent(next), shown(retired, 1), shown(copy, 1)];

    let expected = [Step::Retract(next), Step::Delete(retired), Step::Forget(copy)];
    assert_eq!(steps(&game_after(""), posts), expected);
}

#[test]
fn a_deleted_card_is_replaced() {
    let tournament = signed_up(Format::Swiss { rounds: None }, 2);
    let steps = |posts: &[Post]| {
        plan(Subject::Tournament(&tournament), &posts.iter().cloned().collect(), NOON.time)
    };
    let (deleted, next) =
        (Post { message: None, ..shown(Role::Card(0), 1) }, unsent(Role::Card(1)));

    assert_eq!(steps(std::slice::from_ref(&deleted)), [Step::Add(next.clone())]);
    assert_eq!(steps(&[deleted, next.clone()]), [Step::Forget(Role::Card(0))]);
    assert_eq!(steps(&[next]), [Step::Show(Role::Card(1))]);
}
