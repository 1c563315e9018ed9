import { type Dice, oneOf } from '../engine/dice.ts';

/** Common given names and surnames, by language, so that the two halves of a name belong together. */
const NAMES: readonly (readonly [given: string, family: string])[] = [
  [
    'Jack Harry Callum Lewis Owen Jamie Reece Connor Tom Ben Alfie Joel Nathan Kieran Sam Ollie Elliot Marcus Theo Rhys',
    'Ashworth Bramley Cartwright Dawes Ellery Fenwick Garside Hallam Ingham Jessop Kendrick Lomax Mercer Naylor Oakes Pickett Radley Sutcliffe Thorne Varley Whitlock Yardley Holt Burrell',
  ],
  [
    'Finn Cian Declan Niall Ronan Euan Angus Fraser Darragh Calum Rory Shane Gethin Aled Conall Ross',
    'Brannigan Cassidy Devlin Farrelly Gilchrist Hanlon Kinsella Lennox McAteer Nolan Quigley Rafferty Sheridan Tierney Urquhart Prosser Bevan Munro Docherty Keogh',
  ],
  [
    'Álvaro Sergio Iker Mateo Diego Pablo Javier Rubén Nicolás Andrés Gonzalo Hugo Adrián Facundo Emilio Tomás',
    'Aguirre Bermejo Cabrera Delgado Escudero Ferrer Galindo Herrero Ibarra Lozano Montoya Olmedo Pardo Quintana Robledo Salcedo Tejada Urrutia Valero Zamora',
  ],
  [
    'João Tiago Rafael Bruno Caio Duarte Vítor Renan Luan Nuno Fábio Otávio Davi Rui Murilo Gil',
    'Abreu Barroso Camargo Duarte Esteves Falcão Gouveia Leitão Macedo Nogueira Pacheco Queiroz Rebelo Sampaio Tavares Valente Xavier Brito Peixoto Moura',
  ],
  [
    'Théo Lucas Hugo Mathis Enzo Rémi Baptiste Yanis Clément Maxime Loïc Bastien Florent Noé Gaël Romain',
    'Aubert Besson Carpentier Delorme Fournier Garnier Hébert Joubert Lacroix Marchal Navarre Perrot Renaud Sauvage Tessier Vasseur Collet Maillard Picard Roche',
  ],
  [
    'Jonas Lukas Felix Niklas Moritz Timo Jannik Florian Leon Tobias Nils Fabian Henrik Malte Kai Sven',
    'Albrecht Brandner Dietz Eckert Falk Gerlach Hartung Jäger Kessler Lindner Mertens Nowak Pohl Reuter Seidel Thiele Vogt Wendt Ziegler Kranz',
  ],
  [
    'Matteo Luca Davide Andrea Simone Riccardo Nicolò Elia Tommaso Pietro Fabio Dario Enrico Samuele Guido Marco',
    'Amato Bellini Caruso Donati Fabbri Gatti Leone Marchetti Neri Orlando Pagano Riva Santoro Testa Valli Zanetti Greco Serra Fiore Mancuso',
  ],
  [
    'Daan Sem Bram Joris Ruben Thijs Wout Stijn Jelle Koen Lars Milan Teun Niels Pim Bas',
    'Bakker Claes Dekker Evers Groot Hoekstra Jonker Kuiper Maas Nijland Peeters Roelofs Smeets Terpstra Verbeek Wouters Zijlstra Bosman Kramer Postma',
  ],
  [
    'Emil Oskar Mikkel Anders Sindre Viktor Rasmus Elias Joakim Aksel Magnus Linus Espen Jesper Eero Arvid',
    'Aune Bergström Dahl Ekdal Fossum Hedlund Iversen Kjeldsen Lindqvist Moberg Nygaard Rønning Sandvik Thorsen Vestby Wallin Lehto Holm Strand Krogh',
  ],
  [
    'Luka Marko Jakub Filip Ivan Matej Piotr Stefan Tomáš Nikola Bartek Dušan Kamil Josip Ondřej Milos',
    'Babić Černý Dudek Horvat Jelić Kowal Lukić Mazur Novotný Pavlović Radić Sikora Tomić Urban Vuković Zielak Marić Král Baran Kozar',
  ],
  [
    'Kwame Moussa Idris Sékou Emeka Kofi Amadou Tunde Yaw Ousmane Chidi Lamine Femi Issa Bakary Kelechi',
    'Adjei Bamba Coulibaly Diarra Eze Fofana Gyasi Kamara Mensah Ndiaye Okafor Owusu Sarr Touré Yeboah Balogun Cissé Danso Keita Sylla',
  ],
  [
    'Yusuf Karim Emre Omar Tarik Bilal Kerem Samir Anas Mert Nabil Rayan Ilyas Deniz Walid Hamza',
    'Amrani Bouzid Çelik Demirel Fahmi Haddad Kaplan Mansour Nasri Özkan Rahmani Saleh Tekin Yalçın Zeroual Aksoy Belkacem Karaca Sabri Toprak',
  ],
  [
    'Haruto Ren Sota Daiki Kenta Yuto Riku Takumi Shun Kaito Naoki Ryo Hayato Koji Itsuki Jun',
    'Aoki Endo Fujita Hasegawa Ishida Kondo Matsuda Nishimura Ogawa Sakamoto Takeda Ueno Yamane Morita Kuroda Hirano Noguchi Okabe Sugai Iwata',
  ],
];

const LANGUAGES = NAMES.map(([given, family]) => ({ given: given.split(' '), family: family.split(' ') }));

/** A name that shares neither half with those taken, where the language allows. Its halves are added to them. */
export function generateName(dice: Dice, taken: Set<string>): string {
  const { given, family } = oneOf(dice, LANGUAGES);
  const halves = [given, family].map((names) => {
    const free = names.filter((name) => !taken.has(name));
    const half = oneOf(dice, free.length > 0 ? free : names);
    taken.add(half);
    return half;
  });
  return halves.join(' ');
}
