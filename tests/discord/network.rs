//! Slow, refused, lost and repeated requests.

use std::io::Write;
use std::net::TcpListener;
use std::time::Duration;

use crate::loopback::{ApiError, Discord, Fault, Table, running};

#[test]
fn a_slow_edit_does_not_overwrite_a_later_one() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let (board, heard) = (table.board(), discord.requests("POST /interactions").len());
    discord.fault("POST /interactions", Fault::Delay(Duration::from_millis(500)));

    let slow = ada.click(&board, "d6");
    discord.until_requests("POST /interactions", heard + 1);
    bob.in_dm().run("/morris move move:f4").answered();
    slow.answered();

    table.expect("d6");
    table.expect("f4");
    table.board();
    discord.settle();
    assert!(table.is_shown_by(&discord.latest(&board)));
}

#[test]
fn a_rate_limited_edit_is_sent_again_only_after_the_wait() {
    let (discord, _bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);
    let retry_after = Duration::from_millis(300);
    discord.expire_tokens();

    for (global, mv) in [(false, "d6"), (true, "f4")] {
        let before = discord.requests("PATCH /channels").len();
        discord.fault("PATCH /channels", Fault::RateLimit { retry_after, global });
        table.mover().in_dm().run(&format!("/morris move move:{mv}")).answered();
        table.expect(mv);
        table.board();

        let tries = &discord.requests("PATCH /channels")[before..];
        assert_eq!(
            tries.iter().map(|edit| edit.status).collect::<Vec<_>>(),
            [Some(429), Some(200)]
        );
        assert!(tries[1].arrived - tries[0].arrived >= retry_after);
    }
}

#[test]
fn the_board_catches_up_after_a_server_error_or_a_lost_answer() {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let mut table = Table::between(&ada, &bob);

    for (fault, point) in [(Fault::Error(ApiError::Unavailable), "d6"), (Fault::LostAnswer, "f4")] {
        let board = table.board();
        discord.fault("POST /interactions", fault);
        let _perhaps_unanswered = table.mover().click(&board, point);
        table.expect(point);
    }

    table.tap("d7");
    assert_eq!(table.board().attachments.len(), 1);
    assert_eq!(bot.stored(table.number), ["d6", "f4", "d7", "*"]);
}

#[test]
fn a_command_delivered_twice_starts_one_game() {
    let (discord, bot) = running();
    let ada = discord.person("ada");

    let command = ada.run("/morris play");
    command.answered();
    command.redeliver();

    // The copy may rightly get no answer, so a later game shows that its turn has passed.
    Table::against_computer(&discord.person("bob"), "Easy").tap("d6");
    assert_eq!(bot.run(&["export"]).stdout.matches("[White \"ada\"]").count(), 1);
}

#[test]
fn cloudflares_block_pauses_every_route_and_is_logged_once() {
    let (discord, bot) = running();
    let [ada, bob, eve] = discord.people(["ada", "bob", "eve"]);
    let mut table = Table::between(&ada, &bob);
    table.board();
    discord.expire_tokens();
    discord.fault("PATCH /channels", Fault::Blocked(1));

    table.mover().in_dm().run("/morris move move:d6").answered();
    bot.until_logged("Cloudflare");
    let during = eve.run("/morris rules");
    during.reply();
    table.expect("d6");
    table.board();

    let blocked = &discord.requests("PATCH /channels")[0];
    let answers = discord.requests("POST /interactions");
    let answer = answers.iter().find(|answer| answer.route.contains(&during.token())).unwrap();
    assert_eq!(blocked.status, Some(429));
    assert!(answer.arrived - blocked.arrived >= Duration::from_secs(1));
    assert_eq!(bot.log().matches("Cloudflare").count(), 1);
}

#[test]
fn a_block_met_by_an_interaction_holds_back_the_bot_token_too() {
    let (discord, bot) = running();
    let [ada, bob, eve] = discord.people(["ada", "bob", "eve"]);
    let mut table = Table::between(&ada, &bob);
    table.board();
    discord.expire_tokens();
    discord.fault("POST /interactions", Fault::Blocked(1));

    let first = eve.run("/morris rules");
    bot.until_logged("Cloudflare");
    table.mover().in_dm().run("/morris move move:d6").answered();
    first.reply();
    table.expect("d6");
    table.board();

    let all = discord.requests("");
    let blocked = all.iter().position(|request| request.status == Some(429)).unwrap();
    assert!(all[blocked + 1].arrived - all[blocked].arrived >= Duration::from_secs(1));
}

#[test]
fn a_failed_handshake_at_the_start_ends_the_bot_with_the_remedy() {
    let discord = Discord::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut sockets = Vec::new();
        for mut socket in listener.incoming().flatten() {
            socket.write_all(b"a proxy's page in place of a certificate").unwrap();
            sockets.push(socket);
        }
    });
    let bot = discord.bot();

    let exit = bot.command().env("MORRIS_API_URL", url).output().unwrap();

    let log = String::from_utf8(exit.stderr).unwrap();
    assert_eq!(exit.status.code(), Some(1));
    assert!(log.contains("its certificate") && log.contains("SSL_CERT_FILE"), "{log}");
}
