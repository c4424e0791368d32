//! Players who do not come to their games.

use super::{FIRST_MOVE, Night};

#[test]
fn a_no_show_forfeits_unrated_to_whoever_moved_or_checked_in_and_the_second_withdraws() {
    let night = Night::started("format:Arena rated:true", 2);
    let (ada, bob) = (&night.players[0], &night.players[1]);
    for game in [1, 2] {
        let (board, [white, _]) = night.board(game);
        assert_eq!(white as u64, game - 1);
        night.discord.find(board.channel, |it| it.pings(bob));
        let call = night.discord.find(board.channel, |it| it.pings(ada));
        if white == 0 {
            ada.click(&board, "d6").answered();
            night.discord.until(&board, |board| board.points().len() == 23);
        } else {
            bob.click(&call, "I'm here").refusal().assert_says("It is your move");
            ada.click(&call, "I'm here").private_reply().assert_says("noted that you came");
        }
        night.bot.skip(FIRST_MOVE);
        night.discord.until(&board, |board| board.says("by forfeit: ada"));
    }
    night.card_says("2 forfeits · withdrawn for missing two games").assert_says("ada · **2** pts");
    assert_eq!((night.count("games"), night.count("rating_changes")), (2, 0));
}

#[test]
fn if_both_stay_away_neither_scores_and_nobody_gets_a_medal() {
    let night = Night::started("format:Arena minutes:10", 2);
    for game in [1, 2] {
        let (board, _) = night.board(game);
        night.bot.skip(FIRST_MOVE);
        night.discord.until(&board, |board| board.says("Neither player showed up"));
    }
    night.bot.skip(5 * FIRST_MOVE);
    let card = night.card_says("Finished");
    card.assert_says("ada · **0** pts").assert_says("bob · **0** pts");
    assert_eq!(card.text().matches("withdrawn for missing two games").count(), 2);
    assert!(night.discord.gather(|it| it.says("🥇").then_some(())).is_empty());
}
