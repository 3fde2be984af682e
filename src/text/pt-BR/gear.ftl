gear-equip = Equipar
gear-unequip = Tirar
gear-worn = Em uso
    .all = Equipamento em uso
gear-bare = Nada
gear-busy = Não dá para trocar de equipamento na luta.
gear-skins = Visuais
gear-health = { $health } de vida
gear-power = { $power } de poder
gear-gain = { $side ->
        [1] ▲ { $percent }%
        [-1] ▼ { $percent }%
       *[0] =
    }
    .said = { $side ->
        [1] Cerca de { $percent }% a mais de força
        [-1] Cerca de { $percent }% a menos de força
       *[0] A mesma força
    }
gear-against = No lugar de { $worn }:
gear-loses = Você perde: { $line }
gear-stowed = Para a bolsa: { $items }.
gear-donned = Em uso: { $item }.
gear-raised = Ao nv. { $level }
gear-set = Conjunto { $set } · { $pieces } em uso
    .bonus = O bônus de { $needed } peças do conjunto { $set }
gear-sets = Conjuntos
gear-bonus = { $needed } peças: { $bonus }
gear-room = { $used }/{ $slots } espaços
gear-empty = Sua bolsa está vazia. A estrada dá um jeito nisso.
    .filtered = Nada desse tipo.
gear-filter = Mostrar
    .all = Tudo
gear-order = Ordenar
gear-order-best = Melhores
gear-order-worst = Piores
gear-order-rarity = Por raridade
gear-order-level = Por nível
gear-order-slot = Por tipo
gear-order-newest = Mais novos
gear-lots = Vender por raridade
    .rule = { $where ->
        [trader] Melhorias nunca são vendidas assim.
       *[road] Melhorias nunca são vendidas assim. Um mascate paga mais.
    }
gear-named = { $name } ({ $rarity }, nv. { $level })
gear-precious = { $why ->
        [upgrade] É melhor do que o que você usa.
        [set] Faz parte de um conjunto.
       *[rare] Poucos achados são tão raros.
    }
    .lot = { $count ->
        [1] Um deles é precioso: melhoria, peça de conjunto ou, no mínimo, Épico.
       *[other] { $count } deles são preciosos: melhorias, peças de conjunto ou, no mínimo, Épicos.
    }
gear-sale = { $count ->
        [1] Vender { $item }?
       *[other] Vender { $count } itens?
    }
    .terms = { $where ->
        [trader] Você recebe { $gold } de ouro e pode recomprar até seguir viagem.
       *[road] Você recebe { $gold } de ouro, sem recompra.
    }
gear-back = Recomprar
    .rule = O que você vende fica em Comprar, pelo mesmo preço, até você seguir viagem.
gear-full = Sua bolsa está cheia
    .sells = Ao seguir, você vende { $items } por { $gold } de ouro.
    .short = { $count ->
        [1] Só restam itens preciosos: escolha um para vender.
       *[other] Só restam itens preciosos: escolha { $count } para vender.
    }
    .fits = Agora cabe tudo.
    .sold = Para abrir espaço, você vendeu { $items } por { $gold } de ouro.
gear-upgrade = Ouro e uma duplicata sobem o nível de um item. A duplicata é consumida.
    .none = Ouro e uma duplicata sobem o nível de um item. Você não tem nenhuma, mas o mascate costuma ter.
    .capped = Não ganha mais nada nesta etapa
gear-twin = Consumir { $twin }
    .question = Consumir { $twin }?
    .terms = O item some de vez, para melhorar { $item }. { $gain }.
    .yes = Consumir
gear-gave = { $relic } rendeu: { $gifts }
talents = Talentos
    .points = { $points ->
        [0] Nenhum ponto a gastar
        [1] { $points } ponto a gastar
       *[other] { $points } pontos a gastar
    }
    .each = { $gives } por ponto
    .again = Tudo em { $talents }
    .next = Com { $points }: { $name }.
    .perks = Vantagens obtidas
    .where = Dá para redistribuir os pontos de graça em qualquer fogueira.
    .unlearn = Reaver os pontos
gear-sell = Vender
gear-powers = Bônus, dons e regras
gear-skill = { $skill }: { $does }
    .gained = Você ganha: { $skills }
    .lost = Você perde: { $skills }
