### Model-written.

command-morris-admin = Administre a Trilha neste servidor
command-morris-admin-settings = Veja ou altere as configurações deste servidor
command-morris-admin-end = Dê um resultado a uma partida, corrija-o ou anule-a
command-morris-admin-ban = Proíba um membro de jogar neste servidor
command-morris-admin-unban = Deixe um membro banido voltar a jogar
option-admin-threads = Criar um tópico para cada nova partida
option-admin-rated = Permitir partidas ranqueadas
option-admin-game = O número da partida
option-admin-result = Como ela termina (padrão: Void, que a anula e desfaz a mudança de rating)
option-admin-member = O membro

settings-title = **Configurações deste servidor**
settings-threads-on = Um tópico por partida: **sim**
settings-threads-off = Um tópico por partida: **não**
settings-rated-on = Partidas ranqueadas: **permitidas**
settings-rated-off = Partidas ranqueadas: **não permitidas**
settings-language = Idioma dos tabuleiros: **{ $language }**
settings-language-automatic = Os tabuleiros usam **o idioma de quem começa a partida**; em um servidor da comunidade, o do servidor.
option-admin-language = O idioma dos tabuleiros (Automatic: o de quem começa, ou o do servidor da comunidade)
settings-threads-lack = ⚠️ Permissões que me faltam neste canal: { $permissions }. Até que sejam concedidas, as partidas daqui ficam no canal.
line-thread = Tabuleiro: { $thread }

end-awarded = 🏆 **Vitória das { $side }:** { $winner }, por decisão de um admin.
end-ruled-draw = 🤝 **Empate** por decisão de um admin.
challenge-cancelled = O desafio #{ $game } de { $host } foi cancelado por um admin, sem resultado.
refused-already-void = Esta partida já está anulada.
refused-only-voidable = Uma partida encerrada contra o computador não pode ter outro resultado. Omita `result` para anulá-la.
refused-same-result = Esta partida já tem esse resultado.
ruling-question = Esta partida já acabou. { $result ->
    [white] Mudar o resultado para **vitória das Brancas**?
    [black] Mudar o resultado para **vitória das Pretas**?
    [draw] Mudar o resultado para **empate**?
   *[void] **Anulá-la**, para que não conte?
} Os ratings e as classificações acompanham, mas os confrontos definidos desde então ficam.

banned = { $member } não pode mais jogar neste servidor. `/morris-admin unban` remove o banimento.
banned-already = { $member } já não pode jogar neste servidor.
banned-live-games = As partidas dessa pessoa aqui continuam abertas: { $games }. Ela pode desistir, mas não jogar, então o tempo dela vai acabar. `/morris-admin end` encerra uma partida agora.
unbanned = { $member } pode voltar a jogar neste servidor.
unbanned-already = { $member } não tem proibição de jogar neste servidor.
refused-not-an-admin = Este comando só funciona em um servidor e exige a permissão Gerenciar servidor.
refused-ban-bot = Bots não podem jogar, então não há o que banir.
refused-banned = Um admin proibiu você de jogar no servidor desta partida. Você ainda pode desistir das suas partidas lá.
refused-opponent-banned = Seu oponente não pode jogar neste servidor.
refused-rated-not-allowed = Este servidor não permite partidas ranqueadas. Um desafio sem `rated` funciona.
