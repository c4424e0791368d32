### Model-written.

help-welcome =
    ## Mühle
    Bring drei Steine in eine Reihe, um einen gegnerischen zu schlagen. Hat dein Gegner nur noch zwei Steine oder keinen Zug mehr, gewinnst du.

    Lerne es am Brett, spiel gegen den Computer oder fordere diesen Kanal heraus. Für eine bestimmte Person nimm `/morris challenge`. Du ziehst mit den Tasten unter dem Brett, und jede Partie wird gespeichert.

    Die grauen Buttons erklären den Rest.
button-challenge-anyone = Alle hier herausfordern
button-help-topic = { $name ->
    [moving] Ziehen
    [games] Partien
    [improving] Training
    [clubs] Clubs
   *[data] Deine Daten
}
help-moving =
    ## Ziehen
    Jede Taste heißt wie ein Punkt im Bild. Tippe auf den Punkt, auf den du ziehen willst. Können mehrere Steine dorthin, frage ich nach. Du kannst auch zuerst auf den Stein tippen.
    - **Grüne** Tasten ziehen sofort, **blaue** wählen nur aus, und **rote** schlagen einen Stein.
    - Tasten, die du nicht nutzen kannst, zeigen den Stein, der dort steht.
    - ↩ nimmt einen angefangenen Zug zurück, ⋯ öffnet dein Menü.

    Die acht Tasten um ⋯ sind das innere Quadrat, die Ecktasten die Ecken des Bretts, der Rest liegt auf derselben Seite dazwischen. Brechen die Reihen um, wähl unter ⋯ **Kompakte Tasten**.
    Du kannst auch schreiben: `/morris move d6-d5xb4`. `/morris rules` erklärt das Spiel in einer Minute.
help-games =
    ## Partien
    - `/morris play` startet eine Partie gegen den Computer, hier oder per DM.
    - `/morris challenge` lädt jemanden ein, auf Wunsch mit Uhr oder Wertung. Das geht auch mit **Apps › Challenge at morris** im Menü eines Mitglieds.
    - `/morris board` holt dein Brett nach unten oder zeigt ein fremdes. `/morris games` listet die Partien auf.
    - `/morris draw`, `/morris resign` und `/morris undo` beenden eine Partie vorzeitig oder nehmen einen Zug zurück.
    - `/morris replay` spielt eine Partie Zug für Zug nach oder postet sie als GIF.
    - `/morris preferences` bietet Designs, kompakte Tasten und Erinnerungen.
help-improving =
    ## Training
    - `/morris learn` bringt dir am Brett die Regeln bei und danach Strategie.
    - `/morris puzzle` hat für jeden Tag ein Rätsel, viele weitere nach Thema und deine eigenen Fehler.
    - `/morris hint` schlägt gegen den Computer einen Zug vor.
    - `/morris review` zeigt die Fehler einer beendeten Partie.
    - Mit `/morris analyse` probierst du Züge aus.
    - `/morris import` übernimmt eine anderswo gespielte Partie.
help-clubs =
    ## Clubs
    - `/morris leaderboard` zeigt die Wertungen dieses Servers, `/morris stats` die Karte einer Person.
    - `/morris-tournament list` zeigt die Turniere. Die Turnierleitung eröffnet eins mit `/morris-tournament create`.
    - Admins richten den Bot mit `/morris-admin settings` ein.
help-data =
    ## Deine Daten
    Ich lese keinen Chat. Ich speichere deine ID, deinen Namen, deine Partien, Wertungen, Rätselergebnisse, Lektionen und Einstellungen.
    - `/morris export` gibt dir die Mitschrift einer Partie.
    - `/morris forget` löscht deine Daten.
