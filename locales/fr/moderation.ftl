### Model-written.

command-morris-admin = Gérer le jeu du moulin sur ce serveur
command-morris-admin-settings = Afficher ou modifier les réglages de ce serveur
command-morris-admin-end = Donner un résultat à une partie, le corriger, ou l'invalider
command-morris-admin-ban = Interdire à un membre de jouer sur ce serveur
command-morris-admin-unban = Laisser un membre exclu jouer à nouveau
option-admin-threads = Créer un fil pour chaque nouvelle partie
option-admin-rated = Autoriser les parties classées
option-admin-game = Le numéro de la partie
option-admin-result = Le résultat (par défaut : Void, qui annule aussi son effet sur les cotes)
option-admin-member = Le membre
settings-title = **Réglages de ce serveur**
settings-threads-on = Un fil par partie : **activé**
settings-threads-off = Un fil par partie : **désactivé**
settings-rated-on = Parties classées : **autorisées**
settings-rated-off = Parties classées : **non autorisées**
settings-language = Langue des plateaux : **{ $language }**
settings-language-automatic = Les plateaux sont dans **la langue de qui lance la partie**, ou dans celle du serveur si c'est une communauté.
option-admin-language = La langue des plateaux (Automatic : celle de qui lance la partie, ou de la communauté)
settings-threads-lack = ⚠️ Dans ce salon, il me manque : { $permissions }. En attendant, les parties d'ici restent dans le salon.
line-thread = Plateau : { $thread }
end-awarded = 🏆 **{ $side } gagne :** { $winner }, sur décision d'un admin.
end-ruled-draw = 🤝 **Partie nulle** sur décision d'un admin.
challenge-cancelled = Le défi #{ $game } lancé par { $host } a été annulé par un admin, sans résultat.
refused-already-void = Cette partie est déjà invalidée.
refused-only-voidable = Une partie terminée contre l'ordinateur ne peut pas recevoir un autre résultat. Omets `result` pour l'invalider.
refused-same-result = Cette partie a déjà ce résultat.
ruling-question = Cette partie est terminée. { $result ->
    [white] Changer son résultat en **victoire des Blancs** ?
    [black] Changer son résultat en **victoire des Noirs** ?
    [draw] Changer son résultat en **nulle** ?
   *[void] L'**invalider**, pour qu'elle ne compte pas ?
} Les cotes et les classements suivent, mais les parties appariées depuis restent.
banned = { $member } ne peut plus jouer sur ce serveur. `/morris-admin unban` lève l'interdiction.
banned-already = { $member } a déjà l'interdiction de jouer sur ce serveur.
banned-live-games = Ses parties en cours ici restent ouvertes : { $games }. Ce membre peut abandonner mais pas jouer, donc son temps finira par expirer. `/morris-admin end` termine une partie tout de suite.
unbanned = { $member } peut de nouveau jouer sur ce serveur.
unbanned-already = { $member } n'a pas d'interdiction de jouer sur ce serveur.
refused-not-an-admin = Cette commande s'utilise sur un serveur, avec la permission Gérer le serveur.
refused-ban-bot = Les bots ne jouent pas, il n'y a donc rien à interdire.
refused-banned = Un admin t'a interdit de jouer sur le serveur de cette partie. Tu peux toujours y abandonner tes parties.
refused-opponent-banned = Ton adversaire ne peut pas jouer sur ce serveur.
refused-rated-not-allowed = Ce serveur n'autorise pas les parties classées. Un défi sans `rated` fonctionnera.
