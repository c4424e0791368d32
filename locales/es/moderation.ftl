### Model-written.

command-morris-admin = Administra el juego del molino en este servidor
command-morris-admin-settings = Muestra o cambia los ajustes de este servidor
command-morris-admin-end = Da un resultado a una partida, corrígelo o anúlala
command-morris-admin-ban = Prohíbe a un miembro jugar en este servidor
command-morris-admin-unban = Permite que un miembro vetado vuelva a jugar
option-admin-threads = Crea un hilo para cada partida nueva
option-admin-rated = Permite las partidas puntuadas
option-admin-game = El número de la partida
option-admin-result = Cómo termina (por defecto: Void, que la anula y revierte el cambio de puntuación)
option-admin-member = El miembro

settings-title = **Ajustes de este servidor**
settings-threads-on = Un hilo por partida: **sí**
settings-threads-off = Un hilo por partida: **no**
settings-rated-on = Partidas puntuadas: **permitidas**
settings-rated-off = Partidas puntuadas: **no permitidas**
settings-language = Idioma de los tableros: **{ $language }**
settings-language-automatic = Los tableros usan **el idioma de quien empieza la partida**; en un servidor de comunidad, el del servidor.
option-admin-language = El idioma de los tableros (Automatic: el de quien empieza, o el del servidor de comunidad)
settings-threads-lack = ⚠️ Permisos que me faltan en este canal: { $permissions }. Hasta que los tenga, las partidas de aquí se quedan en el canal.
line-thread = Tablero: { $thread }

end-awarded = 🏆 **Ganan { $side }:** { $winner }, por decisión de un admin.
end-ruled-draw = 🤝 **Tablas** por decisión de un admin.
challenge-cancelled = Un admin canceló el desafío #{ $game } de { $host }, sin resultado.
refused-already-void = Esta partida ya está anulada.
refused-only-voidable = Una partida terminada contra la computadora no puede tener otro resultado. Omite `result` para anularla.
refused-same-result = Esta partida ya tiene ese resultado.
ruling-question = Esta partida ya terminó. { $result ->
    [white] ¿Cambiar su resultado a **ganan blancas**?
    [black] ¿Cambiar su resultado a **ganan negras**?
    [draw] ¿Cambiar su resultado a **tablas**?
   *[void] ¿**Anularla**, para que no cuente?
} Las puntuaciones y las clasificaciones se ajustan, pero las partidas emparejadas desde entonces se mantienen.

banned = { $member } ya no puede jugar en este servidor. `/morris-admin unban` levanta el veto.
banned-already = { $member } ya tiene prohibido jugar en este servidor.
banned-live-games = Sus partidas en curso aquí siguen abiertas: { $games }. Puede rendirse, pero no jugar, así que se le agotará el tiempo. `/morris-admin end` termina una partida de inmediato.
unbanned = { $member } puede volver a jugar en este servidor.
unbanned-already = { $member } no tiene prohibido jugar en este servidor.
refused-not-an-admin = Este comando se usa en un servidor y requiere el permiso Gestionar servidor.
refused-ban-bot = Los bots no pueden jugar, así que no hay nada que prohibir.
refused-banned = Un admin te prohibió jugar en el servidor de esta partida. Aún puedes rendirte en tus partidas de allí.
refused-opponent-banned = Tu rival no puede jugar en este servidor.
refused-rated-not-allowed = Este servidor no permite partidas puntuadas. Un desafío sin `rated` sí funcionará.
