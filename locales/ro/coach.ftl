### Model-written.

command-morris-hint = Cere o sugestie de mutare într-o partidă cu calculatorul
command-morris-review = Vezi greșelile din ultima ta partidă, sau din alta, și de ce sunt greșeli
button-hint = Sugestie
button-review = Analiză
hint = **Sugestie pentru partida #{ $game }:** joacă **{ $mv }**. { $reason }
hint-wins-now = Câștigă partida pe loc.
hint-wins-in = Câștigă în cel mult { $moves ->
    [one] o mutare
    [few] { $moves } mutări
   *[other] { $moves } de mutări
    }, orice ar face calculatorul.
hint-table-win = Câștigă forțat, după cum o dovedesc tabelele mele.
hint-only-move = E singura ta mutare permisă.
hint-closes-mill = Închide o moară și ia piesa de pe { $point }.
hint-double-threat = Creează o dublă amenințare: să închizi o moară pe { $first } sau pe { $second }.
hint-blocks = Blochează moara pe care calculatorul ar putea s-o închidă pe { $point }.
hint-threatens = Amenință să închidă o moară pe { $point }.
hint-holds-draw = Ține remiza, după cum o dovedesc tabelele mele.
hint-all-lose = Orice mutare pierde împotriva celui mai bun joc, cum dovedesc tabelele mele, dar aceasta rezistă cel mai bine.
hint-best = E cea mai bună mutare găsită de motorul de joc.
hint-alt = Mutarea sugerată, { $mv }, e marcată.
hint-button-play = Joacă { $mv }
hint-not-between-people = Sugestiile sunt doar pentru partidele cu calculatorul. După ce se încheie partida, `/morris review` îi arată greșelile.
review-title = **Analiza partidei #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** nicio greșeală găsită
review-side = **{ $side }:** gafe (??): { $blunders }, greșeli (?): { $mistakes }
review-legend = -# Verdictele sunt estimări ale motorului de joc, dacă nu scrie „dovedită”. 50% înseamnă o partidă egală.
review-withheld = -# Unele mutări sunt omise, iar graficul rămâne plat acolo: tabla lor este la cel mult două mutări de o partidă care încă se joacă.
review-chart-alt = Evaluarea de-a lungul partidei, mutare cu mutare. Greșelile principale sunt numerotate.
review-better = ✅ Mai bine, cu linie albastră continuă: **{ $mv }** · Perspectivă: { $outlook }.
review-board-alt = Mutarea jucată, { $mv }, și cea mai bună, { $better }, sunt marcate.
review-button-overview = Rezumat
outlook-won = victorie dovedită
outlook-drawn = remiză dovedită
outlook-lost = înfrângere dovedită
outlook-estimate = scor estimat de { $percent }%
review-queued = ⏳ Partida #{ $game } își așteaptă analiza…
review-progress = ⏳ Analizez partida #{ $game }: mutarea { $done } din { $total }…
queue-full = Ai prea multe cereri în așteptare. Cere din nou după ce se termină câteva.
review-unfinished = O partidă poate fi analizată abia după ce se încheie.
review-no-moves = Partida #{ $game } nu are mutări de analizat.
review-no-game = Nu ai nicio partidă încheiată de analizat. Începe una cu `/morris play`.
coach-interrupted = Analiza a fost întreruptă. Cere din nou peste puțin timp.
review-accuracy = precizie **{ $percent }%**
review-more = - …și încă { $count }
review-only-move = - ⭐ `{ $mv }` era singura mutare bună. Bine văzut!
review-decided = **Asta a decis partida.**
review-too-deep = Prea adânci pentru a fi explicate: { $moves }. Motorul le socotește tot greșeli, dar răul vine prea târziu ca să fie arătat.
