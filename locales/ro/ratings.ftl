### Model-written.

command-morris-leaderboard = Clasamentul acestui server, după rating
command-morris-stats = Ratingul și rezultatele unui jucător
rating-provisional = { $rating }?
rating-provisional-note = -# Un rating cu ? e provizoriu: se bazează pe partide puține sau vechi.
rating-challenge = Partida e **cu rating**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Ratinguri: { $changes }
rating-waived = Ratingurile rămân la fel. O partidă atât de scurtă contează de trei ori pe zi pentru aceiași doi jucători, și niciodată dacă unul își șterge datele.
rating-games = { $games ->
        [one] o partidă cu rating
        [few] { $games } partide cu rating
       *[other] { $games } de partide cu rating
    }
leaderboard-title = ## Clasament
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Pagina { $page } din { $pages }.
leaderboard-own = Ești pe locul { $rank } din { $players }, cu { $rating }.
leaderboard-provisional = -# Un rating cu ? e provizoriu și apare după cele stabile.
leaderboard-empty = Nimeni de aici n-a terminat încă o partidă cu rating. Începe una cu `/morris challenge rated:True`.
leaderboard-no-server = Fiecare server are ratingurile lui, așa că cere clasamentul pe un server.
button-previous = Înapoi
button-next = Înainte
stats-title = ## Statistici pentru { $player }
stats-rating = Rating aici: **{ $rating }** după { rating-games }, locul { $rank } din { $players }.
stats-unrated = Încă nicio partidă cu rating pe acest server.
stats-tally = { $won ->
        [one] { $won } victorie
        [few] { $won } victorii
       *[other] { $won } de victorii
    }, { $drawn ->
        [one] { $drawn } remiză
        [few] { $drawn } remize
       *[other] { $drawn } de remize
    }, { $lost ->
        [one] { $lost } înfrângere
        [few] { $lost } înfrângeri
       *[other] { $lost } de înfrângeri
    }
stats-tally-assisted = { $tally }; victorii cu indicii sau mutări luate înapoi: { $games }
stats-all = **Toate partidele:** { $tally }
stats-side = Cu { $side }: { $tally }
stats-people = În partidele cu oameni: { $tally }
stats-level = În partidele cu { $computer }: { $tally }
stats-head-to-head = **Partidele tale cu { $player }:** { $tally }
stats-never-met = Nu ai aici nicio partidă terminată cu { $player }.
stats-none = Încă nu sunt partide terminate de numărat.
stats-scope-own = -# Include partidele tale de peste tot.
stats-scope-server = -# Include doar partidele de pe acest server.
stats-scope-shared = -# În afara unui server se numără doar partidele dintre voi.
stats-chart-alt = { $name }, ca grafic: de la { $first } la { $last }. Minim { $lowest }, maxim { $highest }.
button-share = Distribuie în canal
stats-shared = **{ $player }** la țintar. `/morris stats` îți arată propria fișă.
stats-puzzles = Rating la probleme: **{ $rating }** · Rezolvate din prima: { $solved } · Cea mai lungă serie: { $best }
stats-accuracy = Precizie: **{ $percent }%** în { $games ->
    [one] ultima ta partidă analizată
    [few] ultimele tale { $games } partide analizate
   *[other] ultimele tale { $games } de partide analizate
}.
button-chart = { $name ->
    [rating] Arată ratingul
    [steps] Arată treptele la Adaptiv
    [puzzles] Arată ratingul la probleme
   *[accuracy] Arată precizia
}
