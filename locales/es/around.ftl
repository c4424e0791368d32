### Model-written.

command-morris-undo = Deshaz tu última jugada, o pide deshacerla
command-morris-preferences = Elegir tema, botones y recordatorios, y si recibes desafíos y confirmas jugadas

button-undo = Deshacer
button-accept-undo = Aceptar deshacer
button-decline-undo = Rechazar deshacer
button-decline-draw = Rechazar tablas
undone = Partida #{ $game }: se deshizo tu última jugada y es tu turno.
undo-sent = Pediste deshacer tu última jugada en la partida #{ $game }. La petición vale hasta la próxima jugada.
offer-undo = Partida #{ $game }: { $receiver }, { $giver } pide deshacer **{ $moves }**. La petición vence con la próxima jugada.
offer-undo-accepted = Partida #{ $game }: { $receiver } aceptó y se deshizo la jugada.
offer-undo-declined = Partida #{ $game }: { $receiver } no aceptó deshacer la jugada.
refused-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refused-undo-in-rated-game = En una partida puntuada no se pueden deshacer jugadas.
refused-answer-first = Tu rival tiene una oferta pendiente. Primero acéptala o recházala.
note-repetition = Esta posición se ha dado tres veces. Eso no basta para hacer tablas, pero puedes ofrecerlas con `/morris draw`.
note-demoted = Perfecto ya no puede leer su solución, así que Experto juega el resto de esta partida.

button-rematch = Revancha
challenge-rematch = **Revancha #{ $game }** · { $guest }, { $host } te ofrece la revancha.
rematch-score = Marcador: { $first } **{ $first_points } – { $second_points }** { $second }
rematch-accepted = Tu rival también pidió la revancha, así que empezó la partida #{ $game }.
rematch-elsewhere = Ofrece la revancha en { $channel }, donde tu rival la verá, o usa `/morris challenge` aquí.
refused-rematch-exists = Esta partida ya tiene revancha: #{ $game }. `/morris board game:{ $game }` la muestra.
refused-no-rematch = Esta partida no admite revancha. Empieza otra con `/morris challenge`.

button-menu = Menú
button-back = Volver
button-earlier-moves = Jugadas anteriores
button-later-moves = Jugadas siguientes
menu-moves = Jugadas: { $moves }
menu-no-moves = Aún no hay jugadas.
pick-move = Elige una jugada: de { $first } a { $last }
pick-closes-mill = Cierra un molino
pick-mill = Partida #{ $game }: **{ $mv }** cierra un molino. ¿Qué ficha capturas?
pick-capture = Elige qué ficha capturar
pick-takes = Captura { $point }

move-question = Partida #{ $game }: ¿jugar **{ $mv }**?
move-played = Partida #{ $game }: { $played }
move-cancelled = No jugaste { $mv }.

preferences = **Tus preferencias,** en todos los servidores
button-remind-in-channel = Recordar en el canal
button-remind-by-dm = Recordar por MD
button-remind-never = Sin recordatorios
button-allow-challenges = Permitir desafíos
button-refuse-challenges = Sin desafíos
button-move-at-once = Jugar al instante
button-confirm-moves = Confirmar cada jugada
button-layout-keypad = Teclado completo
button-layout-compact = Botones compactos
preferred-remind-in-channel = Cuando una partida te espera, te lo recuerdo **en su canal**.
preferred-remind-by-dm = Cuando una partida te espera, te lo recuerdo **por MD**.
preferred-remind-never = Los recordatorios están **desactivados**.
preferred-allow-challenges = Cualquiera **puede desafiarte**.
preferred-refuse-challenges = **Nadie puede desafiarte**. Tú sí puedes desafiar a otros y aceptar desafíos abiertos.
preferred-move-at-once = Tus jugadas se hacen **al instante**.
preferred-confirm-moves = **Confirmas cada jugada** antes de hacerla. Si hay reloj, sigue corriendo.
preferred-layout-keypad = Juegas con el **teclado completo**, donde cada punto conserva su sitio.
preferred-layout-compact = Juegas con **botones compactos**: solo lo que puedes jugar, y cada movimiento con un toque.
refused-no-challenges = Esa persona pidió no recibir desafíos, así que no se envió nada. Aun así, puede aceptar un `/morris challenge` abierto.
button-theme-wood = Madera
preferred-theme-wood = Las partidas que empiezas y tus propios tableros usan el tema de **madera**.
button-theme-dark = Oscuro
preferred-theme-dark = Las partidas que empiezas y tus propios tableros usan el tema **oscuro**.
button-theme-contrast = Alto contraste
preferred-theme-contrast = Las partidas que empiezas y tus propios tableros usan el tema de **alto contraste**.
