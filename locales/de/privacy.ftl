### Model-written.

command-morris-forget = Lösche, was ich über dich gespeichert habe
player-former = Ex-Spieler
forget-question =
    Deine ID, deinen Namen, deine Wertungen und Einstellungen auf allen Servern löschen? Das lässt sich nicht rückgängig machen.
    { $open ->
        [0] Du hast keine laufende Partie.
        [one] Deine offene Partie oder Herausforderung endet: Eine Partie gilt als aufgegeben.
       *[other] Deine { $open } offenen Partien und Herausforderungen enden: Partien gelten als aufgegeben.
    } Deine Gegner behalten ihre Partien, du heißt darin „Ex-Spieler“. Eine Sperre auf einem Server bleibt bestehen.
forget-cancelled = Es wurde nichts gelöscht.
forget-done = Deine ID, dein Name, deine Wertungen und Einstellungen sind gelöscht. Ältere Nachrichten im Chat und die Backups meines Betreibers bleiben, wie sie sind.
forget-nearly-done = Ich lösche gerade deine ID, deinen Namen, deine Wertungen und Einstellungen. Das dauert etwas; ich mache von selbst weiter, bis die letzten Spuren weg sind. Ältere Nachrichten im Chat und die Backups meines Betreibers bleiben, wie sie sind.

note-no-reminders = -# Ich bin hier kein Mitglied und kann in diesem Kanal nicht erinnern. `/morris games` zeigt, wer dran ist.
refused-unseen-challenge = Discord zeigt meine Antworten hier nur dir, die andere Person sieht eine Herausforderung also nicht. Fordere sie in eurer DM heraus oder auf einem Server, der mich hinzugefügt hat. `/morris play` geht auch hier.
refused-rated-without-bot = Wertungen gibt es nur auf Servern, die mich hinzugefügt haben, hier also nicht. Lass `rated` weg, um ungewertet zu spielen.
refused-unsolved = Perfekt verliert nie, weil es seine Züge in der Lösung des ganzen Spiels nachschlägt. Mein Betreiber hat diese Lösung nicht berechnet, oder sie ist nicht bereit, deshalb kann ich hier nicht auf Perfekt spielen. Ohne sie ist Experte meine stärkste Stufe.
button-play-expert = Gegen Experte spielen
