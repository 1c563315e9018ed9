import type { Translation } from '../area.ts';
import type { t } from '../en/home.ts';

export default {
  title: 'Comande seu time de futebol ao vivo',
  headline: 'Dê um nó tático nos amigos. <em>Ao vivo.</em>',
  pitch: 'Dois técnicos, uma partida, seis minutos. Escale o time, leia o jogo e mexa com a bola rolando.',
  playComputer: 'Jogar contra o computador',
  challenge: 'Desafiar um amigo',
  quick: 'Partida rápida',
  cup: 'Organizar uma copa',
  newHere:
    'Primeira vez? <easy>Comece no fácil</easy>. Já sabe jogar? <hard>Encare o difícil</hard> ou <own>defina as condições</own>.',
  otherLevels:
    'O computador também joga <easy>no fácil</easy>, <hard>no difícil</hard> ou <own>nas suas condições</own>.',
  steps: 'Como funciona',
  'step.link': 'Mande um link',
  'step.read': 'Leia o jogo',
  'step.change': 'Mude o jogo',
  'stepText.link': 'Seu amigo abre em qualquer celular ou computador. Ninguém se cadastra, e cada um ganha um clube.',
  'stepText.read': 'Veja cada jogada ao vivo. Seu auxiliar diz onde o jogo está sendo ganho e perdido.',
  'stepText.change': 'Troque a formação, suba a marcação ou ponha sangue novo, enquanto o rival tenta o mesmo.',
  live: 'Ao vivo agora',
  retrying: '{problem} Tentando de novo…',
  looking: 'Procurando partidas…',
  noneLive: 'Nenhuma partida pública rolando',
  noneLiveText: 'Partidas rápidas e desafios públicos aparecem aqui para qualquer um assistir.',
  league: 'Criar uma liga',
  career: 'Modo carreira',
} satisfies Translation<typeof t>;
