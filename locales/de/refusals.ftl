### Model-written.

refused-no-such-game = Eine Partie mit dieser Nummer gibt es hier nicht. `/morris games` listet die auf, die du sehen kannst.
refused-not-a-game-number = Das ist keine Partienummer. Schreib 12 oder #12, oder wähl einen Vorschlag.
refused-not-a-player = Du spielst in dieser Partie nicht mit. Starte deine eigene mit `/morris play` oder `/morris challenge`.
refused-not-your-turn = Du bist nicht dran.
refused-stale = Die Partie ist inzwischen weitergegangen, also ist nichts passiert. Schau aufs Brett und versuch es noch mal.
refused-not-begun = Diese Herausforderung wurde noch nicht angenommen.
refused-game-over = Diese Partie ist vorbei.
refused-self-challenge = Du kannst dich nicht selbst herausfordern. Zum Üben gibt es `/morris play`.
refused-this-bot = Gegen mich spielst du mit `/morris play`.
refused-bot = Bots können keine Herausforderung annehmen. Wähle einen Menschen oder nutze `/morris play`.
refused-alone-in-dm = In dieser DM sieht sonst niemand eine Herausforderung. Fordere auf einem Server heraus oder nutze `/morris play`.
refused-already-challenged = Diese Herausforderung ist schon offen, als #{ $game }. `/morris games` verlinkt sie.
refused-too-many-games = Du hast das Limit für Partien und offene Herausforderungen erreicht: { $most }. Beende erst eine oder zieh eine zurück. `/morris games` listet sie auf.
refused-too-many-challenges = Das Limit ist { $most ->
    [one] eine Herausforderung
   *[other] { $most } Herausforderungen
    } pro Minute. Bitte warte kurz.
refused-own-challenge = Du kannst deine eigene Herausforderung nicht annehmen.
refused-not-your-challenge = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit `/morris challenge`.
refused-open-to-all = Diese Herausforderung ist für alle offen, du musst sie also nicht ablehnen.
refused-not-the-challenger = Nur der Herausforderer kann diese Herausforderung zurückziehen.
refused-challenge-closed = Diese Herausforderung ist nicht mehr offen.
refused-offer-open = Dein Angebot ist noch offen.
refused-one-offer-per-move = Du hast ein Angebot pro Zug. Versuch es nach dem nächsten wieder.
refused-own-offer = Das ist dein eigenes Angebot: Dein Gegner antwortet darauf.
refused-offer-closed = Dieses Angebot gilt nicht mehr.

unknown-command = Diesen Befehl kenne ich nicht. Starte Discord neu, um die Liste zu aktualisieren, oder versuch `/morris help`.
not-saved = Das wurde nicht gespeichert, weil ich gerade nicht in meine Datenbank schreiben kann. Die Partie ist unverändert: Bitte versuch es gleich noch mal.
not-read = Ich kann das gerade nicht aus meiner Datenbank lesen. Wenn das so bleibt, sag meinem Betreiber Bescheid.
not-shown = Discord hat meine Antwort nicht angenommen. `/morris board` zeigt den Stand der Partie.
failed = Bei mir ist etwas schiefgegangen. `/morris board` zeigt den Stand der Partie.
outdated-button = Dieser Button ist veraltet, also ist nichts passiert. `/morris board` zeigt deine Partie mit neuen Buttons.
outdated-renewed = Dieser Button war veraltet, also ist nichts passiert. Die Nachricht hat jetzt neue: Tipp bitte noch mal.
refused-double-start = Aus dieser Nachricht wurde gerade eine Partie gestartet, deshalb beginnt keine zweite.
unreadable-options = Ich konnte die Optionen dieses Befehls nicht lesen. Starte Discord neu, um die Befehlsliste zu aktualisieren, und versuch es noch einmal.
