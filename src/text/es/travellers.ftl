traveller-wolf = La loba
traveller-tinker = Berta
traveller-child = Nela
companion-wolf = Loba
    .the = la loba

rule-wolf-debt = Una deuda gris
rule-wolf-supper = Media liebre
rule-wolf-grudge = Un rencor gris
rule-wolf-family = Lección de caza
rule-wolf-last-hunt = La loba vieja
rule-tinker-crate = La otra caja de Berta
rule-tinker-plate = Arreglos al paso
rule-tinker-bill = La libreta de Berta
rule-tinker-hammer = La junta
rule-child-lookout = Nela vigila
rule-child-hand = Una manita fría
rule-child-jar = El frasco

tale-snared-wolf = El lazo
    .text = Una loba joven ha dejado de tirar del alambre. Te mira las manos.
tale-snared-wolf-free = Soltarla
    .good = Se aleja cojeando. Esa noche, nada se acerca a tu hoguera.
    .bad = Primero muerde, y después entiende.
tale-snared-wolf-end = Que sea rápido
    .done = Es rápido. La piel es buena. Entre los árboles, algo con la misma forma observa.

tale-wolf-at-fire = Al borde del fuego
    .text = La loba tiene un anillo sin pelo en una pata. Deja una liebre, y mira a otro lado.
    .bereaved = Una loba lleva días siguiendo la piel. Tiene la misma pata blanca. Eran de la misma camada.
tale-wolf-at-fire-share = Compartirla
    .done = Por la mañana hay un hueco con forma de loba contra tu espalda.
tale-wolf-at-fire-eat = Comértela entera
    .done = Sigue cada bocado. No sabía que cazaras tan mal.
tale-wolf-at-fire-bury = Enterrar la piel
    .done = Se echa encima hasta el alba. Cuando te vas, te sigue. Todavía no es perdón.
tale-wolf-at-fire-drive = Ahuyentarla
    .good = Se aleja un tiro de piedra, y vuelve a sentarse.
    .bad = Tiene amigos.

tale-wolf-and-trapper = El trampero
    .text = El hombre que pone los lazos cayó en su propio foso. La loba te ha traído a verlo.
    .bereaved = El hombre que puso el lazo está en su propio foso. La loba lo mira, y luego a ti. Compara.
tale-wolf-and-trapper-haul = Sacarlo
    .done = Ella lo olfatea entero, despacio, y lo deja ir. Él se pasa a la apicultura.
tale-wolf-and-trapper-rob = Bajar una cuerda por su dinero
    .done = Luego recoges la cuerda. Ella se queda atrás. Después, no preguntas.

tale-wolf-in-flood = La crecida
    .text = Tres cachorros en una roca, y el río sube. Ella los lleva de uno en uno. Hay tiempo para dos.
    .doubtful = Tres cachorros en una roca, y el río sube. Ya vio lo que cobras por una cuerda. Aun así, te lo pide.
tale-wolf-in-flood-swim = Meterte al agua
    .done = Sales con un cachorro entre los dientes. Parecía que se hacía así.
tale-wolf-in-flood-light = Alumbrarle el vado
    .good = Encuentra el banco de grava. Uno, dos, tres.
    .bad = Uno. Dos. Sigue buscando por la orilla mucho después que tú.

tale-wolf-with-mitten = El guante
    .text = Ya tiene canas, y los tres han crecido. Ha desenterrado un guante rojo, tan viejo como el camino.
    .searching = Ya tiene canas. Nunca dejó de buscar en aquella orilla, y ha encontrado algo: un guante rojo de niño.
tale-wolf-with-mitten-rest = Dejarla dormir junto al farol
    .done = No saca el hocico del guante. Ya tiene los dos cabos del rastro: dónde está él, y su casa.
tale-wolf-with-mitten-hunt = Una última cacería
    .done = Pone el guante a salvo, y te encuentra algo enorme. Traerá el guante cuando llegue la hora.

tale-tinker = El carro atascado
    .text = Una hojalatera está sentada en su carro, con barro hasta el eje. Una caja hace tictac.
tale-tinker-crate = Comprar una caja
    .done = «La del tictac no. Esta. No corras con ella».
tale-tinker-bundle = Preguntar sobre qué se sienta
    .done = Suspira, y se levanta.
tale-tinker-push = Empujar
    .done = Te paga sin bajarse siquiera. «Berta», dice, como si fuera la propina.

tale-tinker-stall = Faroles, poco uso
    .text = Berta vende los faroles que halla en las cunetas. «Todos murieron con él en la mano. No había dónde dejarlo. Da que pensar».
    .pushed = «Mira, quien me empujó». Berta solo vende faroles de caminantes muertos. «Todos gastados por el asa. Da que pensar».
tale-tinker-stall-lend = Dejar que desarme el tuyo
    .done = Encuentra la marca del artesano, y calla. «Sigue haciendo así los sietes», dice.
tale-tinker-stall-buy = Comprar su aceite
    .done = Te dice de quién era cada gota. Va incluido en el precio.
tale-tinker-stall-steal = Guardarte algo
    .done = Ella mira hacia otro lado, a una tetera muy bien pulida.

tale-tinker-wreck = El vuelco
    .text = El carro ha volcado, y salen cosas de entre los árboles. Berta está echada sobre la caja del tictac.
    .robbed = El carro ha volcado, y se acercan cosas. «Ah, qué bien», dice Berta desde encima de la caja. «Manos Largas».
tale-tinker-wreck-stand = Defenderla
    .done = «Treinta años de trabajo», le dice a la tapa. «Es para el chico del final. Mira dónde pisas».
tale-tinker-wreck-drag = Sacarla a rastras
    .done = No suelta la caja, así que arrastras a las dos. «Es para el chico del final», dice.
tale-tinker-wreck-loot = Llevarte lo que ruede
    .done = Las espanta con un cucharón, y salva la caja. Luego anota algo en una libreta.

tale-tinker-letter = Carta a la fragua
    .text = Berta necesita un remache que solo sabe hacer el Herrero Hondo. Lleva una semana ante la puerta de su padre.
    .owing = «Estás en mi libreta», dice Berta. «Paga trabajando». Necesita un remache del Herrero Hondo. Es su padre.
tale-tinker-letter-carry = Llevarle su carta
    .done = Hace mucho calor. Él la lee con las cuatro manos. El remache está listo. Desde hace años.
tale-tinker-letter-forge = Decirle que no lo necesita
    .good = Lo hace ella misma, sobre tu farol. Es mejor que el de él. Llora de rabia.
    .bad = Los cinco primeros explotan. El sexto servirá.

tale-tinker-hook = Lo que había en la caja
    .text = Engranajes, una cadena y un alto gancho de hierro. «Él no quiso ni oírlo. Un farol es para llevarlo. Pues yo he llevado esto».
    .answered = Engranajes, una cadena y un alto gancho de hierro. Su padre ha grabado algo en el remache. Es un visto bueno.
tale-tinker-hook-hang = Probarlo con tu farol
    .done = Aguanta. Te quedas ahí con las dos manos vacías. «Horrible, ¿verdad?», dice. «Nos vemos al final».
tale-tinker-hook-swing = Probarlo con todo tu peso
    .good = Te eleva como un amanecer. «Servirá», dice Berta. «Quédate con la mercancía. Nos vemos al final».
    .bad = Te eleva como un amanecer, y te baja como un ladrillo. «Un pequeño ajuste. Nos vemos al final».

tale-lost-child = La niña
    .text = Pregunta por dónde se va a su casa. La aldea que nombra ardió antes de que nacieras.
tale-lost-child-lead = Alumbrarle el camino
    .done = A la vista del lugar, se detiene. «No puedo entrar sin él». Te deja algo en la mano.
tale-lost-child-point = Señalar, y seguir
    .good = Te da las gracias con educación, y se va hacia el otro lado.
    .bad = Se pone a llorar, y algo viene a ver por qué.

tale-child-milestone = Así de alto
    .text = «Tú eres quien señaló. Soy Nela. ¿Has visto a mi hermano? Tiene seis años. Solo fue aquí al lado».
    .led = «Tú eres quien tiene la mano tibia. Soy Nela. ¿Has visto a mi hermano? Tiene seis años. Solo fue aquí al lado».
tale-child-milestone-truth = Decirle cuánto tiempo ha pasado
    .done = Lo calcula con los dedos, varias veces. «Entonces tendrá hambre», dice.
tale-child-milestone-lie = Decirle que va justo delante
    .done = Se ilumina tanto que alumbra el camino. Te sientes de maravilla, y luego ya no.

tale-child-doorstep = El umbral
    .text = «Mamá encendió el techo, para que él viera por dónde volver. Luego todos encendieron el suyo. Era precioso».
    .fooled = «No iba justo delante. Corrí». Se sienta entre las vigas quemadas. «Mamá encendió el techo, para que él viera el camino».
tale-child-doorstep-lamp = Dejar una luz en el umbral
    .done = «No hacía falta más, en realidad», dice Nela. «Una pequeñita».
tale-child-doorstep-sift = Buscar en las cenizas
    .good = Cuatro cuencos, ya puestos. Bajo uno, los ahorros de la familia. «Que él se quede con el mío», dice.
    .bad = El suelo cede. «Eso es el sótano», dice Nela.

tale-child-dark = A quién le tocaba
    .text = Se detiene ante los árboles negros. «Me tocaba a mí ir a buscar lumbre. Me hice la dormida».
    .trusting = «Tú dices la verdad, así que yo también. Me tocaba a mí ir a buscar lumbre. Me hice la dormida».
tale-child-dark-carry = Decir: «Tenías nueve años»
    .done = «Él tenía seis», dice. Pero deja que la cruces en brazos, con la mecha bien alta.
tale-child-dark-walk = Decir: «Entonces aún te toca»
    .good = Cierra los ojos y entra. Desde el otro lado, muy bajito: «Es lo mismo, pero más oscuro».
    .bad = Entra, y de verdad hay algo ahí. Ella sigue adelante. Tú te encargas.

tale-child-turn = Práctica
    .text = Nela tiene un frasco atado a un cordel, y lo sostiene sobre la cabeza. «Ya aguanto casi una hora».
    .brave = Nela ha estado entrando en cuevas a propósito. Alza un frasco de mermelada. «Ya aguanto casi una hora».
tale-child-turn-hold = Alzar el tuyo a su lado
    .done = Aguantan hasta el alba, y la ven temblar. «Es él», dice. «Dile que ya voy».
tale-child-turn-words = Ayudarla con lo que va a decir
    .done = Al alba ya es una sola frase. «Iré justo detrás de ti», dice. «Esta vez sí».
