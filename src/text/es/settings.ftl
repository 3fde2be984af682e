settings-sound = Sonido
settings-display = Pantalla
settings-play = Juego
settings-more = Más
settings-reset = Restablecer ajustes
    .question = ¿Restablecer todos los ajustes?
    .warning = Sonido, pantalla, ayudas y teclas vuelven a su estado inicial. Tus viajes no se tocan.
    .yes = Restablecer
setting-music = Música
    .figure = { $value }%
setting-effects = Efectos
    .figure = { $value }%
setting-vibration = Vibración
setting-language = Idioma
option-language-auto = Auto
setting-textSize = Tamaño del texto
option-textSize-100 = Normal
option-textSize-115 = Grande
option-textSize-130 = Máximo
setting-graphics = Gráficos
option-graphics-auto = Auto
option-graphics-balanced = Medios
option-graphics-high = Altos
setting-motion = Movimiento
option-motion-auto = Auto
option-motion-reduced = Reducido
option-motion-full = Completo
setting-flashes = Destellos
setting-speed = Velocidad
    .hint = Nunca acelera una parada.
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×
setting-autoEquip = Autoequipar
    .hint = Usa el mejor equipo en cuanto aparece.
setting-parryAssist = Ayuda de parada
    .hint = { $value ->
        [wide] El margen de parada es un 50% mayor.
        [wider] El margen de parada es el doble.
        [untimed] Todo golpe es un Bloqueo, y eliges unos pocos Perfectos en cada combate.
       *[off] Las ayudas no te quitan recompensas.
    }
option-parryAssist-off = No
option-parryAssist-wide = ×1,5
option-parryAssist-wider = ×2
option-parryAssist-untimed = Sin ritmo
setting-learnsLag = Sincronía automática
    .hint = { $lag ->
        [0] Aprende de tus paradas el retraso de este dispositivo. Por ahora, ninguno.
       *[other] Aprende de tus paradas el retraso de este dispositivo: por ahora, { $lag } ms.
    }
setting-timingOffset = Desfase
    .figure = { $value } ms
    .hint = Súbelo si tus paradas llegan tarde. Un valor manual desactiva la sincronía automática.
setting-earLag = Retraso del sonido
    .figure = { $value } ms
    .hint = Para Bluetooth: adelanta los tics de la parada. Vuelve a ponerlo en 0 para el altavoz.
setting-keys = Teclas

calibration-heading = Calibrar sincronía
calibration-eye = A ojo
    .help = Toca ocho veces, justo cuando el anillo se cierre sobre el círculo.
    .done = Listo. Tu desfase es ahora de { $value } ms, en lugar de la sincronía automática.
calibration-ear = De oído
    .help = Para Bluetooth. Oirás dos tics y una campanilla, una y otra vez. Toca cuando suene la campanilla, ocho veces.
    .done = { $value ->
        [0] Listo. Tu sonido llega a tiempo.
       *[other] Listo. Oyes el pulso { $value } ms tarde, y los tics de la parada ya lo compensan.
    }
calibration-start = Iniciar
calibration-tap = Toca
calibration-muted = Los efectos están al 0%. Súbelos en Ajustes para oír el pulso.
calibration-refused =
    .mashed = Demasiados toques: no se cambió nada. Toca una sola vez en cada pulso.
    .uneven = Los toques fueron irregulares: no se cambió nada. Prueba otra vez.
    .offBeat = Los toques quedaron lejos del pulso: no se cambió nada. Prueba otra vez.

keys-help = Elige una acción y pulsa su nueva tecla. Las flechas, Enter y Esc funcionan siempre.
keys-listening = Pulsa una tecla
keys-restore = Por defecto
keys-swap = Intercambiar
    .question = { $key } ya está en uso
    .outcome = Es la tecla de «{ $holder }». Si las intercambias, «{ $action }» pasa a { $key }, y «{ $holder }», a { $freed }.
keys-numbered = Acción { $number }
binding-parry = Parada
binding-left = Senda izquierda
binding-ahead = Senda central
binding-right = Senda derecha
binding-supply = Provisiones
binding-flee = Huir
binding-target = Siguiente objetivo
binding-confirm = Seguir
binding-map = Mapa del mundo
binding-bag = Bolsa
binding-build = Tus poderes
binding-log = Registro

readout-heading = Este dispositivo
readout-copy = Copiar estos datos
readout-frames = Fotogramas
    .value = { $rate } por segundo
    .none = Aún sin medir
readout-graphics = Nivel gráfico
    .high = Alto, { $renderer }
    .balanced = Medio, { $renderer }
    .low = Bajo, { $renderer }
    .lowest = Mínimo, { $renderer }
readout-lag = Retraso aprendido
    .value = { $lag } ms, tras { $presses ->
        [one] una pulsación
       *[other] { $presses } pulsaciones
    }
    .unused = { $learnt }. En uso: { $offset } ms, valor manual
readout-storage = Almacenamiento
    .kept = Protegido
    .clearable = Funciona, pero el navegador puede borrarlo
    .failing = No guarda
readout-sound = Sonido
    .on = Activo, con { $latency } ms de retraso declarado
    .off = Sin iniciar
