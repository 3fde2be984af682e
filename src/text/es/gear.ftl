gear-equip = Equipar
gear-unequip = Quitar
gear-worn = En uso
    .all = Equipo en uso
gear-bare = Nada
gear-busy = No se puede cambiar de equipo en combate.
gear-skins = Aspectos
gear-health = { $health } PV
gear-power = { $power } de potencia
gear-gain = { $side ->
        [1] ▲ { $percent }%
        [-1] ▼ { $percent }%
       *[0] =
    }
    .said = { $side ->
        [1] Cerca de un { $percent }% más fuerte
        [-1] Cerca de un { $percent }% más débil
       *[0] Ni más fuerte ni más débil
    }
gear-against = Frente a «{ $worn }»:
gear-loses = Pierdes: { $line }
gear-stowed = A la bolsa: { $items }.
gear-donned = En uso: { $item }.
gear-raised = A nv. { $level }
gear-set = Conjunto { $set } · llevas { $pieces }
    .bonus = La bonificación del conjunto { $set } por { $needed } piezas
gear-sets = Conjuntos
gear-bonus = { $needed } piezas: { $bonus }
gear-room = { $used }/{ $slots } espacios
gear-empty = Tu bolsa está vacía. El camino se encargará.
    .filtered = Nada de ese tipo.
gear-filter = Mostrar
    .all = Todo
gear-order = Ordenar
gear-order-best = Mejores
gear-order-worst = Peores
gear-order-rarity = Por rareza
gear-order-level = Por nivel
gear-order-slot = Por tipo
gear-order-newest = Más recientes
gear-lots = Vender por rareza
    .rule = { $where ->
        [trader] Las mejoras nunca se venden así.
       *[road] Las mejoras nunca se venden así. Un mercader paga más.
    }
gear-named = { $name } ({ $rarity }, nv. { $level })
gear-precious = { $why ->
        [upgrade] Es mejor que lo que llevas.
        [set] Forma parte de un conjunto.
       *[rare] Pocos hallazgos son tan raros.
    }
    .lot = { $count ->
        [one] Uno es valioso: una mejora, una pieza de conjunto, o Épico o superior.
       *[other] { $count } son valiosos: mejoras, piezas de conjunto, o Épicos o superiores.
    }
gear-sale = { $count ->
        [one] ¿Vender { $item }?
       *[other] ¿Vender { $count } objetos?
    }
    .terms = { $where ->
        [trader] Recibes { $gold } de oro, y puedes recomprar hasta que te vayas.
       *[road] Recibes { $gold } de oro, y no podrás recomprar.
    }
gear-back = Recomprar
    .rule = Lo que vendes espera en Comprar, al mismo precio, hasta que te vayas.
gear-full = Tu bolsa está llena
    .sells = Al seguir, vendes { $items } por { $gold } de oro.
    .short = { $count ->
        [one] Solo quedan cosas valiosas: elige una para vender.
       *[other] Solo quedan cosas valiosas: elige { $count } para vender.
    }
    .fits = Ahora cabe todo.
    .sold = Para hacer espacio, vendiste { $items } por { $gold } de oro.
gear-upgrade = Con oro y un duplicado, un objeto sube de nivel. El duplicado se gasta.
    .none = Con oro y un duplicado, un objeto sube de nivel. No llevas duplicados, pero el mercader suele tener uno.
    .capped = No puede mejorar más en esta etapa
gear-twin = Gastar { $twin }
    .question = ¿Gastar { $twin }?
    .terms = Se perderá para siempre, para mejorar { $item }. { $gain }.
    .yes = Gastar
gear-gave = { $relic } dio: { $gifts }
talents = Talentos
    .points = { $points ->
        [0] Sin puntos por gastar
        [one] { $points } punto por gastar
       *[other] { $points } puntos por gastar
    }
    .each = { $gives } por punto
    .again = Todo en { $talents }
    .next = Con { $points }: { $name }.
    .perks = Ventajas ganadas
    .where = Puedes reasignar los puntos gratis en cualquier hoguera.
    .unlearn = Recuperar los puntos
gear-sell = Vender
gear-powers = Bonificaciones, dones y reglas
gear-skill = { $skill }: { $does }
    .gained = Ganas: { $skills }
    .lost = Pierdes: { $skills }
