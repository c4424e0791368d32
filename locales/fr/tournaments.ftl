### Tournaments.

command-morris-tournament = Organiser et suivre des tournois
command-morris-tournament-create = Ouvrir les inscriptions d'un tournoi dans ce salon (organisateurs)
command-morris-tournament-standings = Voir les joueurs et le classement d'un tournoi
command-morris-tournament-list = Lister les tournois de ce serveur
command-morris-tournament-cancel = Annuler un tournoi (organisateurs)
command-morris-tournament-remove = Exclure définitivement quelqu'un d'un tournoi (organisateurs)
command-morris-tournament-export = Obtenir les parties et la grille d'un tournoi en fichiers (organisateurs)
option-tournament-name = Le nom du tournoi
option-tournament-format = Swiss : quelques rondes (par défaut). Round robin : toutes rondes. Arena : durée fixe
option-tournament-clock = Minutes+incrément, ou jours par coup comme 3d pour une ligue (par défaut : 5+3)
option-tournament-rounds = Swiss seulement : le nombre de rondes (par défaut : selon le nombre de joueurs)
option-tournament-minutes = Arena seulement : sa durée (par défaut : 30)
option-tournament-starts = Par exemple 20m, 19:30 UTC+1 ou 2027-01-08 19:30 (par défaut : quand tu appuies sur Lancer)
option-tournament-rated = Si ses parties sont classées sur ce serveur (par défaut : non)
option-tournament-tournament = Le nom ou le numéro du tournoi (sinon : le tournoi en cours)
option-tournament-player = Le joueur, qui perd aussi par forfait sa partie en cours

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = S'inscrire
button-leave = Se retirer
button-start = Lancer
button-standings = Classement
tournament-number = Tournoi { $number }
tournament-format = { $format ->
    [round-robin] Toutes rondes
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
    [arena] Arrive et pars quand tu veux : tu rejoues dès que quelqu'un est libre.
   *[swiss] À chaque ronde, tu affrontes quelqu'un au score proche. Personne n'est éliminé.
} Je te préviens à chaque partie.
tournament-round = **Ronde { $round } sur { $total }** · Parties en cours : { $games }
tournament-next-round = La **ronde { $round } sur { $total }** commence { $when }.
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
tournament-scoring = -# Une victoire vaut 1, une nulle ½. Départage : BH (Buchholz : les points de tes adversaires), puis SB (Sonneborn-Berger : pondérés par tes résultats).
tournament-own = Tu es numéro { $rank } sur { $players }. Tes points : { $points }.

## Remarks after a name in the standings

tournament-playing = en jeu
tournament-late = arrivée tardive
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
clock-first-move-or-forfeit = Les { $side } ont { $left } pour leur premier coup, sinon c'est forfait { $when }.
end-no-show = 🏆 **{ $side } gagne** par forfait : { $winner }. Les { $loser } ne se sont pas présentés. La partie n'est pas classée.
end-forfeit = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } sont forfait. La partie n'est pas classée.

## The end

tournament-podium = 🏆 **{ $name }** est terminé. Le podium :
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` montre tout le monde, avec les départages.
stats-tournaments = **Tournois :** joués { $total }, gagnés { $won }, podiums { $count }

## Private answers

tournament-joined = Tu participes à **{ $name }**. Je te préviens dès qu'une de tes parties commence.
tournament-joined-late = Tu participes à **{ $name }** dès la prochaine ronde. Je te préviendrai.
tournament-left = Tu as quitté **{ $name }**.
tournament-left-late = Tu as quitté **{ $name }** et n'auras plus de partie. Une partie commencée compte encore. **S'inscrire** te fait revenir avec tes points.
tournament-started = **{ $name }** est lancé. Je m'occupe des appariements et des plateaux.
tournament-removed = { $player } ne participe plus à **{ $name }** et ne peut pas revenir. Ses parties terminées restent.
tournament-not-entered = { $player } ne participe pas à **{ $name }**.
tournament-cancel-question = Annuler **{ $name }** ? Il n'y aura pas de podium. Les parties où les deux ont joué continuent, les autres sont annulées.
tournament-cancelled = **{ $name }** est annulé.
tournament-goes-on = **{ $name }** continue.
tournament-list = **Tournois sur ce serveur :** { $count }
tournament-stage = { $stage ->
    [sign-up] inscriptions ouvertes
    [running] en cours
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
refused-rounds = `rounds` ne sert qu'en Swiss, de 1 à { $most }. Un Round robin en a autant qu'il faut, et une arène a `minutes`.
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
refused-schedule-fixed = Il est trop tard : le calendrier d'un tournoi toutes rondes est fixé au lancement.
refused-undo-in-tournament = On ne reprend pas de coup en tournoi.
refused-early-draw = En tournoi, on propose la nulle une fois que les deux camps ont joué.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } n'a pas d'adversaire à cette ronde.
tournament-after-game = -# Si tu as une autre partie dans ce tournoi, je te préviendrai. `/morris-tournament standings tournament:{ $number }` montre le classement.
tournament-no-podium = **{ $name }** n'a plus de podium, car aucune de ses parties n'a de résultat.
