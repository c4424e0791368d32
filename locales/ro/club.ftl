### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Încheie toate partidele și provocările unui membru pe acest server
command-morris-admin-bans = Listează cine nu are voie să joace
command-morris-admin-season = Începe un sezon nou și păstrează vechiul clasament
command-morris-admin-export = Obține partidele publice ale serverului într-un fișier
option-admin-channel = Postările mele publice doar în acest canal și în firele lui
option-admin-any-channel = Lasă-mă să postez din nou în orice canal
option-admin-daily-puzzle = Postează problema zilei aici sau în canalul meu fix, dacă am unul
option-admin-loses = Membrul pierde fiecare partidă (implicit: sunt anulate)
option-admin-after = Doar partidele cu număr mai mare
option-season = Numărul unui sezon trecut (implicit: cel curent)

## One channel

settings-channel = Postări publice: **doar în** { $channel }
settings-channel-needs = -# De aici nu pot verifica acel canal: trebuie să-l pot vedea și să pot trimite mesaje și fișiere în el.
settings-any-channel = Postări publice: **în orice canal**
note-elsewhere = -# Doar tu vezi asta: pe acest server postez public doar în { $channel }.
refused-elsewhere = Pe acest server postez public doar în { $channel }. Te rog să faci asta acolo.

## The daily puzzle

settings-puzzle = Problema zilei: **postată în** { $channel }, la miezul nopții UTC
settings-no-puzzle = Problema zilei: **nu se postează**
puzzle-title-daily = 🧩 **Problema zilei** (nr. { $number }) · { $difficulty }
puzzle-button-solve = Rezolv-o în privat

## Seasons

season-question = Închei sezonul { $number } și îl începi pe următorul? Toate ratingurile o iau de la capăt, iar partidele în curs contează pentru noul sezon. Vechiul clasament rămâne. Nu se poate anula.
season-begun = A început sezonul { $number }. `/morris leaderboard season:{ $last }` arată vechiul clasament.
season-kept = Sezonul { $number } continuă.
season-current = Sezonul { $number }. Opțiunea `season` le arată pe cele trecute.
season-past = Sezonul { $number }, încheiat pe { $when }.
season-empty = Nimeni nu a încheiat în el o partidă cu rating.
season-unknown = Sezonul acela nu există: serverul e în sezonul { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Nimeni nu are interdicție de joc aici.
   *[other] **Cu interdicție de joc aici: { $count }**
}
bans-forgotten = Fără nume, fiindcă au cerut să fie uitați: { $count }. `unban` merge și pentru ei.
ended-none = { $member } nu are partide sau provocări în curs pe acest server.
ended-as-void = Partidele și provocările de aici ale lui { $member } sunt anulate: { $games }.
ended-as-losses = { $member } își pierde partidele de aici, iar provocările sunt anulate: { $games }.
export-games = { $games ->
    [0] Nu sunt partide de exportat.
   *[other] Partide în acest fișier: { $games }.
}
export-rest = Nu încap mai multe într-un fișier. `/morris-admin export after:{ $number }` le dă pe următoarele.
file-not-sent = Discord nu a primit fișierul. Încearcă într-un canal unde pot atașa fișiere.
