### Model-written.

button-accept = Elfogadás
button-decline = Elutasítás
button-withdraw = Visszavonás
button-confirm = Megerősítés
button-cancel = Mégse
button-resign = Feladás
button-offer-draw = Döntetlen ajánlása
button-accept-draw = Döntetlen elfogadása

challenge = **Kihívás #{ $game }** · { $guest }, { $host } kihív egy malomjátszmára.
challenge-open = **Kihívás #{ $game }** · { $host } ellenfelet keres egy malomjátszmához. Az játszik, aki elsőként elfogadja.
challenge-by-lot = A színeket sorsolom. Fehér kezd.
challenge-color = A kihívó színe: { $side }. Fehér kezd.
challenge-quiet = -# Nem ment értesítés, mert kettejük előző kihívása az imént hiúsult meg.
challenge-declined = Kihívás #{ $game }: { $guest } elutasította { $host } kihívását.
challenge-expired = Kihívás #{ $game }: { $host } kihívása lejárt.
challenge-withdrawn = Kihívás #{ $game }: { $host } visszavonta a kihívást.

menu = **Játszma #{ $game }** · A színed: { $side }.
resign-question = Játszma #{ $game }: feladod? Akkor { $opponent } nyer.
abort-question = Játszma #{ $game }: megszakítod? Még nem lépett mindkét fél, így eredmény nélkül ér véget.
resigned = Játszma #{ $game }: feladtad.
aborted = Játszma #{ $game }: megszakadt, eredmény nélkül.
resign-cancelled = Nem adtad fel.
offer-draw = Játszma #{ $game }: { $receiver }, { $giver } döntetlent ajánl. Ha lépsz, az ajánlat lejár.
offer-draw-accepted = Játszma #{ $game }: { $receiver } elfogadta a döntetlent.
offer-draw-aborted = Játszma #{ $game }: { $receiver } elfogadta, mielőtt mindkét fél lépett volna, így a játszma megszakadt.
offer-draw-declined = Játszma #{ $game }: { $receiver } elutasította a döntetlent.
offer-lapsed = Játszma #{ $game }: ez az ajánlat lejárt.
offer-sent = Játszma #{ $game }: döntetlent ajánlottál. Az ajánlat addig él, amíg az ellenfeled nem lép.
offer-unseen = Játszma #{ $game }: az ajánlatod él, de nem tudom kiírni a játszma csatornájára. Az ellenfeled a ⋯ alatt találja.
draw-agreed = Játszma #{ $game }: döntetlen megegyezéssel.
computer-accepts-draw = Játszma #{ $game }: a gép elfogadja a döntetlent.
computer-declines-placing = Játszma #{ $game }: a gép elutasítja a döntetlent, mert a lerakás alatt még korai.
computer-declines-better = Játszma #{ $game }: a gép elutasítja a döntetlent, mert úgy látja, jobban áll.

which-game = Melyik játszmára gondolsz: { $games }? Koppints az egyikre, vagy add meg a `game` opciót.
game-chosen = Ezt a játszmát választottad: #{ $game }.
no-game-of-yours = Nincs futó játszmád. Indíts egyet: `/morris play` vagy `/morris challenge`.
no-game-to-show = Ilyen játszmát itt nem tudok mutatni. A `/morris games` felsorolja, melyeket láthatod.
games-yours = A játszmáid
games-of = { $player } játszmái
games-here = Ezen a csatornán
games-none = Nincs futó játszmád, és ezen a csatornán sem fut egy sem. Indíts egyet: `/morris play` vagy `/morris challenge`.
games-none-of = { $player } most nem játszik itt.
games-your-turn = { $number }. lépés, **te jössz**
games-turn = { $number }. lépés, { $side } jön
games-challenge = kihívás, még nincs elfogadva
games-challenge-to-you = **kihív téged**
games-more = …és még { $count }. Írj egy számot vagy nevet a `/morris board` parancs `game` opciójába.
posted-below = Kész: nézd meg a csatornát.
note-kept-private = -# Ezt csak te látod: elérted az itteni percenkénti bejegyzéskorlátot ({ $most }).
