### Model-written.

command-morris-replay = Revezi o partidă mutare cu mutare sau posteaz-o ca GIF
no-game-to-look-back-on = N-ai jucat încă nicio partidă și nu e niciuna în curs în acest canal. Începe una cu `/morris play` sau `/morris challenge`.
replay-title = **Reluarea partidei #{ $game }** · ⚪ { $white } · ⚫ { $black }
replay-start = **Începutul.** Mutări jucate: { $total }.
replay-move = **Mutarea { $number } din { $total }.** { $played }
replay-live = -# Partida e încă în curs. ⏭ arată ultima mutare.
replay-past-draw = După regulile acestui bot, partida era remiză la mutarea { $number }, după 50 de mutări fără captură. Notația continuă.
button-replay = Reluare
button-replay-first = ⏮ Început
button-replay-back = ◀ Înapoi
button-replay-forward = Înainte ▶
button-replay-last = Sfârșit ⏭
button-replay-post = Postează ca GIF
replay-posted-by = -# Postat de { $player }. Cu `/morris replay` revezi o partidă mutare cu mutare.
replay-alt = O animație a partidei, mutare cu mutare. Se încheie așa: { $position }
replay-already-posted = Ai postat deja partida #{ $game } din această reluare.
replay-not-over = Partida #{ $game } e încă în curs. Poate fi postată după ce se încheie.
replay-no-moves = Partida #{ $game } nu are mutări de animat.
replay-cannot-attach = Nu pot posta un GIF aici fără permisiunea **Atașează fișiere**. Roagă un admin să mi-o dea sau încearcă alt canal.
replay-only-private = Doar tu vezi asta, pentru că aici nu ai voie să postezi prin aplicații. Poți salva GIF-ul ca să-l distribui în altă parte.
replay-not-posted = GIF-ul partidei #{ $game } n-a putut fi postat. Încearcă din nou peste puțin timp.
replay-queued = ⏳ Partida #{ $game } își așteaptă GIF-ul…
replay-progress = ⏳ Desenez GIF-ul partidei #{ $game }: mutarea { $done } din { $total }…
replay-skips = Ca fișierul să rămână mic, acest GIF sare de la mutarea { $number } din { $total } la poziția finală.
