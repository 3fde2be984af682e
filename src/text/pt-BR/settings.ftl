settings-sound = Som
settings-display = Tela
settings-play = Jogo
settings-more = Mais
settings-reset = Redefinir ajustes
    .question = Redefinir todos os ajustes?
    .warning = Som, tela, auxílios e teclas voltam ao que eram. Suas jornadas não mudam.
    .yes = Redefinir
setting-music = Música
    .figure = { $value }%
setting-effects = Efeitos
    .figure = { $value }%
setting-vibration = Vibração
setting-language = Idioma
option-language-auto = Auto
setting-textSize = Tamanho do texto
option-textSize-100 = Normal
option-textSize-115 = Grande
option-textSize-130 = Enorme
setting-graphics = Gráficos
option-graphics-auto = Auto
option-graphics-balanced = Médios
option-graphics-high = Altos
setting-motion = Movimento
option-motion-auto = Auto
option-motion-reduced = Reduzido
option-motion-full = Total
setting-flashes = Clarões
setting-speed = Velocidade
    .hint = Nunca apressa um aparo.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Autoequipar
    .hint = Usa o equipamento melhor assim que ele aparece.
setting-parryAssist = Auxílio de aparo
    .hint = { $value ->
        [wide] As janelas de aparo ficam 50% maiores.
        [wider] As janelas de aparo dobram.
        [untimed] Todo golpe recebe Guarda, e você escolhe alguns Perfeitos por luta.
       *[off] Os auxílios não tiram nenhuma recompensa.
    }
option-parryAssist-off = Não
option-parryAssist-wide = ×1,5
option-parryAssist-wider = ×2
option-parryAssist-untimed = Sem pressa
setting-learnsLag = Sincronia automática
    .hint = { $lag ->
        [0] Aprende com seus aparos o atraso deste aparelho. Nenhum até agora.
       *[other] Aprende com seus aparos o atraso deste aparelho: { $lag } ms até agora.
    }
setting-timingOffset = Correção manual
    .figure = { $value } ms
    .hint = Aumente se seus aparos saem atrasados. Um valor manual desliga a sincronia automática.
setting-earLag = Atraso do som
    .figure = { $value } ms
    .hint = Para Bluetooth: adianta os tiques do aparo. Volte a 0 para o alto-falante.
setting-keys = Teclas

calibration-heading = Calibrar o toque
calibration-eye = No olho
    .help = Toque oito vezes, bem quando o anel fechar no círculo.
    .done = Pronto. Sua correção agora é de { $value } ms, no lugar da sincronia automática.
calibration-ear = De ouvido
    .help = Para Bluetooth. Você vai ouvir dois tiques e um sininho, várias vezes. Toque na tela junto com o sininho, oito vezes.
    .done = { $value ->
        [0] Pronto. Seu som está no tempo.
       *[other] Pronto. Você ouve a batida com { $value } ms de atraso, e os tiques do aparo agora compensam isso.
    }
calibration-start = Iniciar
calibration-tap = Toque
calibration-muted = Os efeitos estão em 0%. Aumente em Ajustes para ouvir a batida.
calibration-refused =
    .mashed = Toques demais, então nada mudou. Toque só uma vez por batida.
    .uneven = Os toques saíram irregulares, então nada mudou. Tente de novo.
    .offBeat = Os toques ficaram longe da batida, então nada mudou. Tente de novo.

keys-help = Escolha uma ação e aperte a nova tecla. As setas, Enter e Esc sempre funcionam.
keys-listening = Aperte uma tecla
keys-restore = Teclas padrão
keys-swap = Trocar teclas
    .question = { $key } já está em uso
    .outcome = É a tecla de “{ $holder }”. Se trocar, “{ $action }” fica com { $key }, e “{ $holder }” fica com { $freed }.
keys-numbered = Ação { $number }
binding-parry = Aparar
binding-left = Trilha esquerda
binding-ahead = Trilha do meio
binding-right = Trilha direita
binding-supply = Provisões
binding-flee = Fugir
binding-target = Próximo alvo
binding-confirm = Seguir
binding-map = Mapa do mundo
binding-bag = Bolsa
binding-build = Seu arsenal
binding-log = Diário da luta

readout-heading = Este aparelho
readout-copy = Copiar detalhes
readout-frames = Taxa de quadros
    .value = { $rate } por segundo
    .none = Ainda não medida
readout-graphics = Nível gráfico
    .high = Alto, { $renderer }
    .balanced = Médio, { $renderer }
    .low = Baixo, { $renderer }
    .lowest = Mínimo, { $renderer }
readout-lag = Atraso aprendido
    .value = { $lag } ms, com base em { $presses ->
        [1] um toque
       *[other] { $presses } toques
    }
    .unused = { $learnt }. Em uso: { $offset } ms, valor manual
readout-storage = Armazenamento
    .kept = Protegido
    .clearable = O navegador pode apagar
    .failing = Não está salvando
readout-sound = Som
    .on = Ligado, com { $latency } ms de atraso informado
    .off = Não iniciado
