### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Egy tag összes játszmájának és kihívásának lezárása ezen a szerveren
command-morris-admin-bans = A játéktól eltiltottak listája
command-morris-admin-season = Új szezon indítása a régi ranglista megőrzésével
command-morris-admin-export = A szerver nyilvános játszmái egy fájlban
option-admin-channel = Nyilvánosan csak ebbe a csatornába és a gondolatmeneteibe írjak
option-admin-any-channel = Újra bármelyik csatornába írhassak
option-admin-daily-puzzle = A napi feladvány küldése ide, vagy a kijelölt csatornámba, ha van
option-admin-loses = A tag minden játszmát elveszít (alapértelmezett: érvénytelenek lesznek)
option-admin-after = Csak az ennél nagyobb számú játszmák
option-season = Egy korábbi szezon száma (alapértelmezett: a mostani)

## One channel

settings-channel = Nyilvános üzenetek: **csak itt:** { $channel }
settings-channel-needs = -# Innen nem tudom ellenőrizni azt a csatornát: látnom kell, és üzenetet meg fájlt kell küldhetnem oda.
settings-any-channel = Nyilvános üzenetek: **bármelyik csatornában**
note-elsewhere = -# Ezt csak te látod: ezen a szerveren nyilvánosan csak ide írok: { $channel }.
refused-elsewhere = Ezen a szerveren nyilvánosan csak ide írok: { $channel }. Kérlek, ott próbáld.

## The daily puzzle

settings-puzzle = Napi feladvány: **ide kerül:** { $channel }, UTC szerint éjfélkor
settings-no-puzzle = Napi feladvány: **nem küldöm**
puzzle-title-daily = 🧩 **Napi feladvány** ({ $number }.) · { $difficulty }
puzzle-button-solve = Megoldom magamban

## Seasons

season-question = Lezárod ezt a szezont ({ $number }.), és újat indítasz? Mindenki értékszáma újraindul, a folyamatban lévő játszmák az újba számítanak. A régi ranglista megmarad. Ez nem vonható vissza.
season-begun = Új szezon indult ({ $number }.). A régi ranglista: `/morris leaderboard season:{ $last }`.
season-kept = A szezon ({ $number }.) folytatódik.
season-current = { $number }. szezon. A korábbiakat a `season` opció mutatja.
season-past = { $number }. szezon, lezárva: { $when }
season-empty = Senki sem fejezett be benne értékelt játszmát.
season-unknown = Nincs ilyen szezon. A mostani száma: { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Itt senki sincs eltiltva a játéktól.
   *[other] **Itt eltiltva a játéktól: { $count }**
}
bans-forgotten = Név nélkül, mert az adataik törlését kérték: { $count }. Az `unban` náluk is működik.
ended-none = { $member }: nincs folyamatban lévő játszmája vagy kihívása ezen a szerveren.
ended-as-void = { $member } itteni játszmái érvénytelenek, a kihívásai törölve: { $games }.
ended-as-losses = { $member } elveszíti az itteni játszmáit, a kihívásai törölve: { $games }.
export-games = { $games ->
    [0] Nincs exportálható játszma.
   *[other] Játszmák a fájlban: { $games }.
}
export-rest = Több nem fér egy fájlba. A következők: `/morris-admin export after:{ $number }`.
file-not-sent = A Discord nem fogadta el a fájlt. Próbáld olyan csatornában, ahol csatolhatok fájlt.
