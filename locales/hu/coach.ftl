### Model-written.

command-morris-hint = Kérj lépésjavaslatot egy gép elleni játszmában
command-morris-review = Nézd meg a legutóbbi vagy egy másik játszmád hibáit, és hogy miért hibák
button-hint = Tipp
button-review = Elemzés

hint = **Játszma #{ $game }, tipp:** lépd ezt: **{ $mv }**. { $reason }
hint-wins-now = Azonnal megnyeri a játszmát.
hint-wins-in = Legfeljebb { $moves } lépésben nyer, bármit tesz is a gép.
hint-table-win = Biztosan nyer, a tábláim bizonyítják.
hint-only-move = Ez az egyetlen szabályos lépésed.
hint-closes-mill = Malmot zár, és leveszi ezt a korongot: { $point }.
hint-double-threat = Kettős fenyegetés: { $first } és { $second } is malmot zárna.
hint-blocks = Megakadályozza, hogy a gép itt malmot zárjon: { $point }.
hint-threatens = Malommal fenyeget itt: { $point }.
hint-holds-draw = Tartja a döntetlent, a tábláim bizonyítják.
hint-all-lose = A tábláim szerint a legjobb játék ellen minden lépés veszít, de ez áll ellen a legjobban.
hint-best = Ez a legjobb lépés, amit a gép talált.
hint-alt = A javasolt lépés ({ $mv }) meg van jelölve.
hint-button-play = Meglépem: { $mv }
hint-not-between-people = Tipp csak a gép elleni játszmákban kérhető. Ha ez a játszma véget ér, a `/morris review` megmutatja a hibáit.

review-title = **Játszma #{ $game }: elemzés** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** nem találtam hibát
review-side = **{ $side }:** durva hiba (??): { $blunders }, hiba (?): { $mistakes }
review-legend = -# Az ítéletek a gép becslései, kivéve, ahol az áll: „bizonyított”. Az 50% egyenlő állást jelent.
review-withheld = -# Néhány lépés kimaradt, és ott a görbe vízszintes: az állásuk legfeljebb két lépésre van egy még tartó játszmától.
review-chart-alt = Az állás értékelése a játszma során, lépésről lépésre. A fő hibák számozva vannak.
review-better = ✅ A jobb lépés, folytonos kékkel: **{ $mv }** · Kilátás: { $outlook }.
review-board-alt = A megtett lépés ({ $mv }) és a jobb lépés ({ $better }) meg van jelölve.
review-button-overview = Áttekintés

outlook-won = bizonyított győzelem
outlook-drawn = bizonyított döntetlen
outlook-lost = bizonyított vereség
outlook-estimate = { $percent }%-os becsült eredmény

review-queued = ⏳ Játszma #{ $game }: elemzésre vár…
review-progress = ⏳ Játszma #{ $game }: elemzés, { $done }/{ $total } lépés…
queue-full = Túl sok kérésed várakozik. Kérd újra, ha néhány elkészült.
review-unfinished = Csak befejezett játszmát lehet elemezni.
review-no-moves = Játszma #{ $game }: nincs elemezhető lépés.
review-no-game = Nincs befejezett játszmád, amit elemezhetnék. Indíts egyet: `/morris play`.
coach-interrupted = Az elemzés megszakadt. Kérd újra kicsit később.
review-accuracy = pontosság: **{ $percent }%**
review-more = - …és még { $count }
review-only-move = - ⭐ `{ $mv }` volt az egyetlen jó lépés. Szép találat!
review-decided = **Ezen dőlt el a játszma.**
review-too-deep = Túl mély a magyarázathoz: { $moves }. A gép szerint ezek is hibák, de a kár túl későn jön ahhoz, hogy megmutassam.
