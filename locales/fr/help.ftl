### Model-written.

help-welcome =
    ## Le jeu du moulin
    Aligne trois pions pour en prendre un à ton adversaire. S'il n'a plus que deux pions, ou aucun coup, tu gagnes.

    Apprends sur le plateau, affronte l'ordinateur ou défie ce salon. Pour un ami, utilise `/morris challenge`. Tu joues en touchant les boutons sous le plateau, et chaque partie est enregistrée.

    Les boutons gris expliquent le reste.
button-challenge-anyone = Défier n'importe qui ici
button-help-topic = { $name ->
    [moving] Coups
    [games] Parties
    [improving] Progresser
    [clubs] Clubs
   *[data] Tes données
}
help-moving =
    ## Coups
    Chaque bouton porte le nom d'un point de l'image. Touche le point où tu veux aller. Si plusieurs pions peuvent s'y rendre, je te demande lequel. Tu peux aussi toucher d'abord le pion.
    - Les boutons **verts** jouent aussitôt, les **bleus** ne font que choisir, et les **rouges** prennent un pion.
    - Les boutons inutilisables montrent le pion qui s'y trouve.
    - ↩ annule un coup commencé, et ⋯ ouvre ton menu.

    Les huit autour de ⋯ sont le carré intérieur, ceux des coins sont les coins du plateau, et les autres se trouvent entre eux, du même côté. Si les rangées sont coupées, choisis **Boutons compacts** sous ⋯.
    Tu peux aussi taper : `/morris move d6-d5xb4`. `/morris rules` explique le jeu en une minute.
help-games =
    ## Parties
    - `/morris play` lance une partie contre l'ordinateur, ici ou en MP.
    - `/morris challenge` invite un ami, avec pendule ou en partie classée si tu veux. **Applications › Challenge at morris**, dans le menu d'un membre, le fait aussi.
    - `/morris board` ramène ton plateau en bas, ou affiche celui de quelqu'un d'autre. `/morris games` liste les parties.
    - `/morris draw`, `/morris resign` et `/morris undo` écourtent une partie ou annulent un coup.
    - `/morris replay` rejoue une partie coup par coup, ou la publie en GIF.
    - `/morris preferences` propose des thèmes, des boutons compacts et des rappels.
help-improving =
    ## Progresser
    - `/morris learn` enseigne les règles sur le plateau, puis la stratégie.
    - `/morris puzzle` propose un problème par jour, bien d'autres par thème, et tes propres erreurs.
    - `/morris hint` conseille un coup contre l'ordinateur.
    - `/morris review` montre les erreurs d'une partie terminée.
    - `/morris analyse` permet d'essayer des coups.
    - `/morris import` importe une partie jouée ailleurs.
help-clubs =
    ## Clubs
    - `/morris leaderboard` affiche les cotes de ce serveur, et `/morris stats` la carte d'un joueur.
    - `/morris-tournament list` affiche les tournois. Les organisateurs en ouvrent un avec `/morris-tournament create`.
    - Les admins règlent le bot avec `/morris-admin settings`.
help-data =
    ## Tes données
    Je ne lis pas les discussions. Je conserve ton identifiant, ton nom, tes parties, tes cotes, tes résultats aux problèmes, tes leçons et tes préférences.
    - `/morris export` te donne la notation d'une partie.
    - `/morris forget` efface tes données.
