### Model-written.

command-morris-replay = Nézz vissza egy játszmát lépésről lépésre, vagy oszd meg GIF-ként
no-game-to-look-back-on = Még nem játszottál, és ezen a csatornán sem fut játszma. Indíts egyet: `/morris play` vagy `/morris challenge`.

replay-title = **Játszma #{ $game }: visszajátszás** · ⚪ { $white } · ⚫ { $black }
replay-start = **Kezdőállás.** Megtett lépések: { $total }.
replay-move = **Lépés: { $number }/{ $total }.** { $played }
replay-live = -# Ez a játszma még tart. A ⏭ a legutóbbi lépést mutatja.
replay-past-draw = A bot szabályai szerint a játszma 50 levétel nélküli lépés után döntetlen lett ({ $number }. lépés). A játszmalap folytatódik.
button-replay = Visszajátszás
button-replay-first = ⏮ Eleje
button-replay-back = ◀ Vissza
button-replay-forward = Előre ▶
button-replay-last = Vége ⏭
button-replay-post = Megosztás GIF-ként

replay-posted-by = -# Megosztotta: { $player }. A `/morris replay` lépésenként mutat meg egy játszmát.
replay-alt = A játszma animációja lépésről lépésre. Így ér véget: { $position }
replay-already-posted = Játszma #{ $game }: ebből a visszajátszásból már megosztottad.
replay-not-over = Játszma #{ $game }: még tart. Akkor oszthatod meg, ha véget ért.
replay-no-moves = Játszma #{ $game }: nincs lépés, amiből animáció készülhetne.
replay-cannot-attach = A **Fájlok csatolása** jogosultság nélkül nem küldhetek ide GIF-et. Kérj meg egy admint, hogy adja meg, vagy próbáld másik csatornán.
replay-only-private = Ezt csak te látod, mert itt nem küldhetsz üzenetet alkalmazásokon keresztül. A GIF-et elmentheted, és máshol megoszthatod.
replay-not-posted = Játszma #{ $game }: a GIF-et nem sikerült elküldeni. Próbáld újra kicsit később.
replay-queued = ⏳ Játszma #{ $game }: a GIF a sorára vár…
replay-progress = ⏳ Játszma #{ $game }: készül a GIF, { $done }/{ $total } lépés…
replay-skips = Hogy a fájl kicsi maradjon, ez a GIF { $number }/{ $total } lépés után a végállásra ugrik.

option-at = A mutatandó lépés száma (alapból az utolsó)
replay-jump = Ugrás egy lépéshez
option-finished = Inkább a korábbi játszmák listája
history-title = **{ $player } korábbi játszmái** · { $page }. oldal
history-entry = - #{ $game } · { $when } · { $side }, { $opponent } ellen · **{ $result }**
history-none = Itt nincs megmutatható korábbi játszma.
history-replay = Játszma visszajátszása
button-newer = Újabbak
button-older = Régebbiek
result-won = győzelem
result-lost = vereség
result-drawn = döntetlen
result-none = nincs eredmény
history-import = - #{ $game } · { $when } · importált: { $white } – { $black } · **{ $result }**
