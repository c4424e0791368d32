### Model-written.

command-morris-replay = Spiele eine Partie Zug für Zug nach oder poste sie als GIF
no-game-to-look-back-on = Du hast noch keine Partie gespielt, und in diesem Kanal läuft keine. Starte eine mit `/morris play` oder `/morris challenge`.

replay-title = **Partie #{ $game } zum Nachspielen** · ⚪ { $white } · ⚫ { $black }
replay-start = **Der Anfang.** Gespielte Züge: { $total }.
replay-move = **Zug { $number } von { $total }.** { $played }
replay-live = -# Diese Partie läuft noch. ⏭ zeigt ihren neuesten Zug.
replay-past-draw = Nach den Regeln dieses Bots war die Partie bei Zug { $number } remis, nach 50 Zügen ohne Schlagen. Die Mitschrift geht weiter.
button-replay = Nachspielen
button-replay-first = ⏮ Anfang
button-replay-back = ◀ Zurück
button-replay-forward = Weiter ▶
button-replay-last = Ende ⏭
button-replay-post = Als GIF posten

replay-posted-by = -# Gepostet von { $player }. Mit `/morris replay` spielst du eine Partie nach.
replay-alt = Eine Animation der Partie, Zug für Zug. Sie endet so: { $position }
replay-already-posted = Du hast Partie #{ $game } aus dieser Ansicht schon gepostet.
replay-not-over = Partie #{ $game } läuft noch. Du kannst sie posten, sobald sie vorbei ist.
replay-no-moves = Partie #{ $game } hat keine Züge zum Animieren.
replay-cannot-attach = Ohne die Berechtigung **Dateien anhängen** kann ich hier kein GIF posten. Bitte einen Admin darum oder versuch es in einem anderen Kanal.
replay-only-private = Nur du siehst das, weil du hier nicht über Apps posten darfst. Du kannst das GIF speichern und woanders teilen.
replay-not-posted = Das GIF von Partie #{ $game } konnte nicht gepostet werden. Versuch es gleich noch mal.
replay-queued = ⏳ Partie #{ $game } wartet auf ihr GIF…
replay-progress = ⏳ Das GIF von Partie #{ $game } wird gezeichnet: Zug { $done } von { $total }…
replay-skips = Damit die Datei klein bleibt, springt dieses GIF von Zug { $number } von { $total } zur Endstellung.

option-at = Die Nummer des Zugs, der gezeigt wird (Standard: der letzte)
replay-jump = Zu einem Zug springen
option-finished = Stattdessen vergangene Partien auflisten
history-title = **Vergangene Partien von { $player }** · Seite { $page }
history-entry = - #{ $game } · { $when } · { $side } gegen { $opponent } · **{ $result }**
history-none = Hier gibt es keine vergangenen Partien zu zeigen.
history-replay = Eine Partie nachspielen
button-newer = Neuere
button-older = Ältere
result-won = gewonnen
result-lost = verloren
result-drawn = remis
result-none = ohne Ergebnis
history-import = - #{ $game } · { $when } · importiert: { $white } – { $black } · **{ $result }**
