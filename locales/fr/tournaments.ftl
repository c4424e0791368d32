### Tournaments.

command-morris-tournament = Organiser et suivre des tournois
command-morris-tournament-create = Ouvrir les inscriptions d'un tournoi dans ce salon (organisateurs)
command-morris-tournament-standings = Voir les joueurs et le classement d'un tournoi
command-morris-tournament-list = Lister les tournois de ce serveur
command-morris-tournament-edit = Modifier le nom, le début, la cadence ou la durée d'un tournoi (organisateurs)
command-morris-tournament-pause = Ne plus lancer de partie jusqu'à la reprise (organisateurs)
command-morris-tournament-resume = Reprendre après une pause, ou le déplacer ici si son salon a disparu (organisateurs)
command-morris-tournament-end = Donner un résultat à une partie de tournoi, ou le corriger (organisateurs)
command-morris-tournament-cancel = Annuler un tournoi (organisateurs)
command-morris-tournament-remove = Exclure définitivement quelqu'un, ou le disqualifier après la fin (organisateurs)
command-morris-tournament-export = Obtenir les parties d'un tournoi, et sa grille pour un tableur
option-tournament-name = Le nom du tournoi
option-tournament-format = Swiss : quelques rondes (défaut). Round robin : toutes rondes. Arena : durée fixe. Ou à élimination
option-tournament-clock = Minutes+incrément, ou jours par coup comme 3d pour une ligue (par défaut : 5+3)
option-tournament-rounds = Swiss seulement : le nombre de rondes (par défaut : selon le nombre de joueurs)
option-tournament-minutes = Arena seulement : sa durée (par défaut : 30)
option-tournament-starts = Par exemple 20 min, 19h30 CET ou demain à 20h (par défaut : quand tu appuies sur Lancer)
option-tournament-rated = Si ses parties sont classées sur ce serveur (par défaut : non)
option-tournament-tournament = Le nom ou le numéro du tournoi (sinon : le tournoi en cours)
option-tournament-player = Le joueur, qui perd aussi par forfait sa partie en cours
option-tournament-game = Le numéro de la partie
option-tournament-result = Le résultat (par défaut : Void, elle ne compte alors pour personne)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = S'inscrire
button-leave = Se retirer
button-start = Lancer
button-standings = Classement
button-check-in = Je suis là
tournament-number = Tournoi { $number }
tournament-format = { $format ->
    [round-robin] Toutes rondes
    [double-round-robin] Toutes rondes aller-retour
    [knockout] Élimination directe
    [arena] Arène
   *[swiss] Système suisse
}
tournament-rounds = { $count ->
    [one] 1 ronde
   *[other] { $count } rondes
}
tournament-minutes = dure { $minutes } min
tournament-sign-up = Appuie sur **S'inscrire** pour jouer. Il commence quand un organisateur appuie sur **Lancer**.
tournament-sign-up-until = Appuie sur **S'inscrire** pour jouer. Début : { $when }.
tournament-players = { $count ->
    [0] Personne n'est inscrit.
   *[other] **Joueurs ({ $count }) :** { $players }
}
tournament-more = …et { $count } de plus.
tournament-explained = -# { $format ->
    [round-robin] Chacun joue une fois contre chacun.
    [double-round-robin] Chacun joue deux fois contre chacun, une fois avec chaque couleur.
    [knockout] Tu joues deux parties contre chaque adversaire, et seul le vainqueur continue.
    [arena] Arrive et pars quand tu veux : tu rejoues dès que quelqu'un est libre.
   *[swiss] À chaque ronde, tu affrontes quelqu'un au score proche. Personne n'est éliminé.
} Je te préviens à chaque partie.
tournament-round = **Ronde { $round } sur { $total }** · Parties en cours : { $games }
tournament-next-round = La **ronde { $round } sur { $total }** commence { $when }.
tournament-next-games = Les prochaines parties commencent { $when }.
tournament-games = Parties en cours : { $games }
tournament-paused = ⏸️ **En pause :** rien de nouveau ne commence avant qu'un organisateur utilise `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **En attente :** son salon a disparu. Un organisateur peut le déplacer en utilisant `/morris-tournament resume` dans un autre.
    [refused] **La partie #{ $game } attend :** Discord refuse ses messages, et je continue d'essayer. Si AutoMod bloque un nom, change cela. Un organisateur peut aussi décider du résultat avec `/morris-tournament end`.
   *[no-access] **En attente :** il me faut Voir le salon et Envoyer des messages (dans un fil, Envoyer des messages dans les fils) dans { $channel }. Aucune pendule ne tourne sans plateau. Je réessaie de moi-même, ou aussitôt avec `/morris-tournament resume`.
}
tournament-arena = **L'arène est ouverte** et ferme { $when }. Parties en cours : { $games }
tournament-closing = **Le temps est écoulé.** Dernières parties en cours : { $games }
tournament-over = { $ending ->
    [no-pairing] **Écourté :** une autre ronde aurait répété un appariement ou une exemption.
    [deserted] **Écourté :** il restait moins de deux joueurs.
    [too-few] **Annulé :** il y avait moins de deux inscrits.
    [cancelled] **Annulé** par un organisateur.
    [no-channel] **Annulé :** je ne pouvais plus publier dans son salon.
   *[completed] **Terminé.** Voici le classement final.
}
tournament-scoring = -# { $format ->
    [round-robin] Une victoire vaut 1, une nulle ½. Départage : DE (confrontation directe : combien de tes ex æquo sont derrière toi dans vos parties entre vous), puis SB (Sonneborn-Berger : les points de ceux que tu as battus, et la moitié pour une nulle).
    [arena] Une victoire vaut 1, une nulle ½, mais une nulle en 10 coups ou moins vaut 0. Départage : le moins de parties (G).
    [knockout] Tu joues deux parties contre chaque adversaire. À égalité, la prochaine victoire décide, avec moitié moins de temps. Après deux autres nulles, la meilleure tête de série passe.
   *[swiss] Une victoire ou une exemption vaut 1, une nulle ½. Départage : BH (Buchholz : les points de tes adversaires), puis SB (Sonneborn-Berger : pondérés par tes résultats).
}
tournament-own = Tu es numéro { $rank } sur { $players }. Tes points : { $points }.

## Remarks after a name in the standings

tournament-playing = en jeu
tournament-late = arrivée tardive
tournament-knocked-out = élimination à la ronde { $round }
tournament-annulled = a joué moins de la moitié de ses parties, qui ne comptent pour personne
tournament-bye = exempt à la ronde { $round }
tournament-forfeits = { $count ->
    [one] 1 forfait
   *[other] { $count } forfaits
}
tournament-void = { $count ->
    [one] 1 partie invalidée
   *[other] { $count } parties invalidées
}
tournament-withdrawn = { $reason ->
    [absent] retrait après deux absences
    [removed] exclusion par un organisateur
    [banned] retrait par un admin
   *[left] abandon
}

## Games

tournament-game = { $name }, ronde { $round }
alert-paired = Partie #{ $game } ({ $round }) : { $player }, tu as les { $side } contre { $opponent }. Joue ton premier coup à temps, sinon c'est forfait.
alert-paired-check-in = Partie #{ $game } ({ $round }) : { $player }, tu as les { $side } contre { $opponent }, qui commence. Appuie maintenant sur **Je suis là** pour gagner en cas d'absence de ton adversaire.
note-check-in = -# { $side } : appuie sur n'importe quel bouton pour montrer que tu es là. Si les deux sont absents, personne ne marque.
checked-in = J'ai noté ta présence à la partie #{ $game }. Ton adversaire joue en premier, sinon tu gagnes par forfait.
check-in-by-moving = C'est à toi dans la partie #{ $game }. Joue sur le plateau pour montrer que tu es là.
tournament-begins-soon = **{ $name }** commence { $when }. Je te préviendrai pour ta première partie. { $players }
tournament-bye-ping = { $players } : tu n'as pas d'adversaire à la ronde { $round } de **{ $name }**. { $format ->
    [round-robin] Chacun est exempt à son tour.
    [knockout] Tu passes directement à la ronde suivante.
   *[swiss] Cette exemption te donne 1 point.
} Si tu as une autre partie, je te préviendrai.
clock-first-move-or-forfeit = Sans premier coup, les { $side } perdent par forfait { $when }.
end-no-show = 🏆 **{ $side } gagne** par forfait : { $winner }. Les { $loser } ne se sont pas présentés. La partie n'est pas classée.
end-both-absent = **Aucun joueur ne s'est présenté,** donc personne ne marque. La partie n'est pas classée.
end-awarded-by-organiser = 🏆 **{ $side } gagne :** { $winner }, sur décision d'un organisateur.
end-drawn-by-organiser = 🤝 **Partie nulle** sur décision d'un organisateur.
end-voided-by-organiser = **Invalidée** par un organisateur : cette partie n'a pas de résultat et ne compte pas.
end-forfeit = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } sont forfait. La partie n'est pas classée.

## The end

tournament-podium = 🏆 **{ $name }** est terminé. Le podium :
tournament-won-by-seed = -# La finale était à égalité : la meilleure tête de série l'emporte.
tournament-medals-need-a-game = -# Il faut avoir joué une partie pour gagner une médaille.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` montre tout le monde.
stats-tournaments = **Tournois :** joués { $total }, gagnés { $won }, podiums { $count }

## Private answers

tournament-joined = Tu participes à **{ $name }**. Je te préviens dès qu'une de tes parties commence.
tournament-joined-late = Tu participes à **{ $name }** dès la prochaine ronde. Je te préviendrai.
tournament-left = Tu as quitté **{ $name }**.
tournament-left-late = Tu as quitté **{ $name }** et n'auras plus de partie. Une partie commencée compte encore. **S'inscrire** te fait revenir avec tes points.
tournament-left-knockout = Tu as quitté **{ $name }** et n'auras plus de partie. Une partie commencée compte encore.
tournament-started = **{ $name }** est lancé. Je m'occupe des appariements et des plateaux.
tournament-removed = { $player } ne participe plus à **{ $name }** et ne peut pas revenir. Ses parties terminées restent.
tournament-disqualified = Disqualification dans **{ $name }** : { $player } passe à la dernière place. Les suivants remontent.
tournament-edited = C'est modifié. Les parties commencées gardent leur cadence.
tournament-now-paused = **{ $name }** est en pause. Les parties commencées continuent, et rien de nouveau ne commence avant que tu utilises `/morris-tournament resume`.
tournament-not-entered = { $player } ne participe pas à **{ $name }**.
tournament-cancel-question = Annuler **{ $name }** ? Il n'y aura pas de podium. Les parties où les deux ont joué continuent, les autres sont annulées.
tournament-cancelled = **{ $name }** est annulé.
tournament-goes-on = **{ $name }** continue.
tournament-list = **Tournois sur ce serveur :** { $count }
tournament-stage = { $stage ->
    [sign-up] inscriptions ouvertes
    [running] en cours
    [paused] en pause
    [called-off] annulé
   *[finished] terminé
}

## Refusals

tournament-none = Ce serveur n'a aucun tournoi en cours. Un organisateur en ouvre un avec `/morris-tournament create`.
tournament-which = Plusieurs tournois sont ouverts. Indiques-en un dans l'option `tournament`.
refused-no-such-tournament = Ce tournoi n'existe pas sur ce serveur. `/morris-tournament list` les montre.
refused-not-in-a-server = Cela ne marche que sur un serveur.
refused-not-an-organiser = Seul un organisateur le peut : quelqu'un avec Gérer les événements ou Gérer le serveur.
refused-too-many-tournaments = Un serveur peut avoir { $most } tournois ouverts. Termines-en ou annules-en un d'abord.
refused-tournament-name = Le nom d'un tournoi compte de 1 à { $most } caractères.
refused-rounds = `rounds` ne sert qu'en Swiss, de 1 à { $most }. Un Round robin ou un tournoi à élimination en a autant qu'il faut, et une arène a `minutes`.
refused-minutes = `minutes` est la durée d'une arène, de 1 à { $most }. Le temps d'une partie va dans `clock`.
refused-slow-arena = Une arène demande une cadence en minutes, comme 5+3.
refused-cannot-post = Pour cela, je dois publier ici de moi-même : être membre de ce serveur, avec Voir le salon et Envoyer des messages dans ce salon.
refused-tournament-begun = Ce tournoi a déjà commencé.
refused-tournament-over = Ce tournoi est terminé.
refused-tournament-full = Ce tournoi est complet : il a { $most } places.
refused-too-few-players = Un tournoi demande au moins deux joueurs : les inscriptions restent ouvertes.
refused-already-joined = Tu participes déjà à ce tournoi.
refused-not-joined = Tu ne participes pas à ce tournoi.
refused-removed-by-organiser = Un organisateur t'a retiré de ce tournoi : tu ne peux pas y revenir.
refused-no-more-pairings = Il est trop tard : les dernières parties de ce tournoi ont commencé.
refused-schedule-fixed = Il est trop tard : les rencontres ont été fixées au lancement de ce tournoi.
refused-entries-closed = Il est trop tard : les inscriptions ferment à la moitié des rondes.
refused-rounds-paired = La ronde { $count } est déjà appariée : il ne peut pas y avoir moins de rondes.
refused-nothing-to-edit = Indique quoi modifier : `name`, `starts`, `clock`, `rounds` ou `minutes`.
refused-already-paused = Ce tournoi est déjà en pause. `/morris-tournament resume` le relance.
refused-not-paused = Ce tournoi n'est pas en pause, et rien ne le bloque.
refused-undo-in-tournament = On ne reprend pas de coup en tournoi.
refused-early-draw = En tournoi, on propose la nulle une fois que les deux camps ont joué.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } n'a pas d'adversaire à cette ronde.
tournament-after-game = -# Si tu as une autre partie dans ce tournoi, je te préviendrai. `/morris-tournament standings tournament:{ $number }` montre le classement.
tournament-no-podium = **{ $name }** n'a pas de podium, car aucun prétendant à une médaille n'a joué de partie qui compte.
