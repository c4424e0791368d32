### Model-written.

button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-confirm = Confirmar
button-cancel = Cancelar
button-resign = Rendirse
button-offer-draw = Ofrecer tablas
button-accept-draw = Aceptar tablas

challenge = **Desafío #{ $game }** · { $guest }, { $host } te desafía al juego del molino.
challenge-open = **Desafío #{ $game }** · { $host } busca rival para el juego del molino. Juega quien acepte primero.
challenge-by-lot = Los colores se sortean. Empiezan las Blancas.
challenge-color = Quien desafía juega con { $side }. Empiezan las Blancas.
challenge-quiet = -# No se envió ningún aviso, porque un desafío entre ambos acaba de quedar en nada.
challenge-declined = Desafío #{ $game }: { $guest } rechazó el desafío de { $host }.
challenge-expired = El desafío #{ $game } de { $host } venció.
challenge-withdrawn = Desafío #{ $game }: { $host } retiró el desafío.

menu = **Partida #{ $game }** · Juegas con { $side }.
resign-question = ¿Te rindes en la partida #{ $game }? Ganará { $opponent }.
abort-question = ¿Cancelar la partida #{ $game }? Aún no han jugado ambos bandos, así que termina sin resultado.
resigned = Te rendiste en la partida #{ $game }.
aborted = La partida #{ $game } queda cancelada, sin resultado.
resign-cancelled = No te rendiste.
offer-draw = Partida #{ $game }: { $receiver }, { $giver } ofrece tablas. La oferta vence cuando juegues.
offer-draw-accepted = Partida #{ $game }: { $receiver } aceptó las tablas.
offer-draw-aborted = Partida #{ $game }: { $receiver } aceptó antes de que jugaran ambos bandos, así que queda cancelada.
offer-draw-declined = Partida #{ $game }: { $receiver } rechazó las tablas.
offer-lapsed = Partida #{ $game }: esta oferta venció.
offer-sent = Ofreciste tablas en la partida #{ $game }. La oferta vale hasta que juegue tu rival.
offer-unseen = Tu oferta en la partida #{ $game } sigue en pie, pero no puedo publicarla en el canal de la partida. Tu rival la encontrará en ⋯.
draw-agreed = La partida #{ $game } termina en tablas de mutuo acuerdo.
computer-accepts-draw = La computadora acepta: la partida #{ $game } termina en tablas.
computer-declines-placing = La computadora rechaza las tablas en la partida #{ $game }: es muy pronto, aún quedan fichas por colocar.
computer-declines-better = La computadora rechaza las tablas en la partida #{ $game }: cree que tiene ventaja.

which-game = ¿A qué partida te refieres: { $games }? Toca una o usa la opción `game`.
game-chosen = Elegiste la partida #{ $game }.
no-game-of-yours = No tienes partidas en curso. Empieza una con `/morris play` o `/morris challenge`.
no-game-to-show = Aquí no hay una partida así que mostrar. `/morris games` muestra las que puedes ver.
games-yours = Tus partidas
games-of = Partidas de { $player }
games-here = En este canal
games-none = No tienes partidas en curso y no hay ninguna en este canal. Empieza una con `/morris play` o `/morris challenge`.
games-none-of = { $player } no tiene partidas en curso aquí.
games-your-turn = jugada { $number }, **tu turno**
games-turn = jugada { $number }, juegan { $side }
games-challenge = desafío, aún sin aceptar
games-challenge-to-you = **te desafía**
games-more = …y { $count } más. Escribe un número o un nombre en la opción `game` de `/morris board`.
posted-below = Listo: mira el canal.
note-kept-private = -# Solo tú ves esto: alcanzaste el límite de publicaciones por minuto aquí, que es { $most }.
