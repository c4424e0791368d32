### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Mettre fin à toutes les parties et à tous les défis d'un membre sur ce serveur
command-morris-admin-bans = Lister les membres interdits de jeu
command-morris-admin-season = Commencer une nouvelle saison en gardant l'ancien classement
command-morris-admin-export = Obtenir les parties publiques de ce serveur dans un fichier
option-admin-channel = Limiter mes messages publics à ce salon et à ses fils
option-admin-any-channel = Me laisser de nouveau publier dans tous les salons
option-admin-daily-puzzle = Publier le problème du jour ici, ou dans mon salon attitré s'il y en a un
option-admin-loses = Le membre perd chaque partie (par défaut : elles sont invalidées)
option-admin-after = Seulement les parties de numéro supérieur
option-season = Le numéro d'une saison passée (par défaut : la saison en cours)

## One channel

settings-channel = Messages publics : **seulement dans** { $channel }
settings-channel-needs = -# Je ne peux pas vérifier ce salon d'ici : je dois pouvoir le voir, et y envoyer des messages et des fichiers.
settings-any-channel = Messages publics : **dans tous les salons**
note-elsewhere = -# Tu es la seule personne à voir ceci : sur ce serveur, je ne publie que dans { $channel }.
refused-elsewhere = Sur ce serveur, je ne publie que dans { $channel }. Fais-le là-bas.

## The daily puzzle

settings-puzzle = Problème du jour : **publié dans** { $channel }, à minuit UTC
settings-no-puzzle = Problème du jour : **non publié**
puzzle-title-daily = 🧩 **Problème du jour** (n° { $number }) · { $difficulty }
puzzle-button-solve = Le résoudre en privé

## Seasons

season-question = Clore la saison { $number } et commencer la suivante ? Tous les classements repartent de zéro, et les parties en cours comptent pour la nouvelle. L'ancien tableau est gardé. C'est irréversible.
season-begun = La saison { $number } a commencé. `/morris leaderboard season:{ $last }` montre l'ancien classement.
season-kept = La saison { $number } continue.
season-current = Saison { $number }. L'option `season` montre les précédentes.
season-past = Saison { $number }, close le { $when }.
season-empty = Personne n'y a terminé de partie classée.
season-unknown = Cette saison n'existe pas : ce serveur en est à la saison { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Personne n'est interdit de jeu ici.
   *[other] **Interdits de jeu ici : { $count }**
}
bans-forgotten = Non nommés, car ils ont demandé à être oubliés : { $count }. `unban` marche aussi pour eux.
ended-none = { $member } n'a ni partie ni défi en cours sur ce serveur.
ended-as-void = Les parties de { $member } ici sont invalidées, et ses défis annulés : { $games }.
ended-as-losses = { $member } perd ses parties ici, et ses défis sont annulés : { $games }.
export-games = { $games ->
    [0] Il n'y a aucune partie à exporter.
   *[other] Parties dans ce fichier : { $games }.
}
export-rest = Un fichier n'en contient pas plus. `/morris-admin export after:{ $number }` donne les suivantes.
file-not-sent = Discord n'a pas accepté le fichier. Réessaie dans un salon où je peux joindre des fichiers.
