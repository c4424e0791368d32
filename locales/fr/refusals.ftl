### Model-written.

refused-no-such-game = Aucune partie ne porte ce numéro ici. `/morris games` liste celles que tu peux voir.
refused-not-a-game-number = Ce n'est pas un numéro de partie. Écris 12 ou #12, ou choisis une suggestion.
refused-not-a-player = Tu ne joues pas dans cette partie. Lance la tienne avec `/morris play` ou `/morris challenge`.
refused-not-your-turn = Ce n'est pas ton tour.
refused-stale = La partie a avancé entre-temps, donc rien n'a été fait. Regarde le plateau et réessaie.
refused-not-begun = Ce défi n'a pas encore été accepté.
refused-game-over = Cette partie est terminée.
refused-self-challenge = Tu ne peux pas te défier toi-même. Pour t'entraîner, utilise `/morris play`.
refused-this-bot = Pour jouer contre moi, utilise `/morris play`.
refused-bot = Les bots ne peuvent pas accepter de défi. Choisis une personne, ou utilise `/morris play`.
refused-alone-in-dm = Personne d'autre ne verrait un défi dans ces MP. Lance-le sur un serveur, ou utilise `/morris play`.
refused-already-challenged = Ce défi est déjà lancé : #{ $game }. `/morris games` en donne le lien.
refused-too-many-games = Tu as atteint la limite de parties et de défis en cours, qui est de { $most }. Termine une partie ou retire un défi d'abord : `/morris games` les liste.
refused-too-many-challenges = La limite est de { $most ->
    [one] { $most } défi
   *[other] { $most } défis
    } par minute. Patiente un instant.
refused-own-challenge = Tu ne peux pas accepter ton propre défi.
refused-not-your-challenge = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec `/morris challenge`.
refused-open-to-all = Ce défi est ouvert à tout le monde, tu n'as donc rien à refuser.
refused-not-the-challenger = Seule la personne qui a lancé ce défi peut le retirer.
refused-challenge-closed = Ce défi n'est plus ouvert.
refused-offer-open = Ta proposition tient toujours.
refused-one-offer-per-move = Tu as droit à une proposition par coup. Réessaie après le prochain.
refused-own-offer = C'est ta propre proposition : à ton adversaire d'y répondre.
refused-offer-closed = Cette proposition ne tient plus.
unknown-command = Je ne connais pas cette commande. Redémarre Discord pour actualiser sa liste, ou essaie `/morris help`.
not-saved = Rien n'a été enregistré : je ne peux pas écrire dans ma base de données pour le moment. La partie est inchangée, réessaie dans un instant.
not-read = Je ne peux pas lire ça dans ma base de données pour le moment. Si ça dure, préviens la personne qui m'héberge.
not-shown = Discord n'a pas accepté ma réponse. `/morris board` montre où en est la partie.
failed = Quelque chose a mal tourné de mon côté. `/morris board` montre où en est la partie.
outdated-button = Ce bouton n'est plus à jour, donc rien n'a été fait. `/morris board` affiche ta partie avec des boutons à jour.
outdated-renewed = Ce bouton n'était plus à jour, donc rien n'a été fait. Le message en a maintenant de nouveaux : appuie encore.
refused-double-start = Une partie vient d'être lancée depuis ce message, donc aucune autre n'a commencé.
unreadable-options = Je n’ai pas pu lire les options de cette commande. Redémarre Discord pour actualiser sa liste de commandes, puis réessaie.
