### Model-written.

command-morris-forget = Effacer ce que j'ai enregistré sur toi
player-former = un ancien joueur
forget-question =
    Effacer ton identifiant, ton nom, tes cotes et tes préférences, sur tous les serveurs ? C'est irréversible.
    { $open ->
        [0] Tu n'as aucune partie en cours.
        [one] Ta partie ou ton défi en cours prend fin : une partie compte comme un abandon.
       *[other] Tes { $open } parties et défis en cours prennent fin : les parties comptent comme des abandons.
    } Tes adversaires gardent leurs parties, contre « un ancien joueur ». Une interdiction de jouer sur un serveur reste en vigueur.
forget-cancelled = Rien n'a été effacé.
forget-done = Ton identifiant, ton nom, tes cotes et tes préférences sont effacés. Les anciens messages et les sauvegardes de mon hébergeur restent tels quels.
forget-nearly-done = J'efface ton identifiant, ton nom, tes cotes et tes préférences. Cela prend un moment, et je continuerai jusqu'à ce que les dernières traces aient disparu. Les anciens messages et les sauvegardes de mon hébergeur restent tels quels.
note-no-reminders = -# Je ne suis pas membre ici, donc pas de rappels dans ce salon. `/morris games` indique qui doit jouer.
refused-unseen-challenge = Ici, Discord ne montre mes réponses qu'à toi : l'autre personne ne verrait pas le défi. Défie-la dans vos MP, ou sur un serveur qui m'a ajouté. `/morris play` fonctionne ici.
refused-rated-without-bot = Les cotes sont propres à un serveur qui m'a ajouté : une partie ici ne peut pas être classée. Omets `rated` pour une partie amicale.
refused-unsolved = Parfait ne perd jamais, car il cherche ses coups dans la solution du jeu entier. Mon hébergeur ne l'a pas calculée, ou elle n'est pas prête : je ne peux donc pas jouer en Parfait ici. Sans elle, Expert est mon niveau le plus fort.
button-play-expert = Jouer contre Expert
