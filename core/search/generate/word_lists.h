#pragma once

#include <string_view>

// Each list has its words between single spaces, the commonest first.
namespace limno {

inline constexpr std::string_view kComputingWords =
    "of for and a in the on with based using to an systems networks data analysis by model learning system "
    "from approach design control network algorithm information time graph search efficient method multi "
    "performance wireless models distributed image optimization dynamic query software adaptive via new "
    "management detection algorithms application web evaluation framework mobile study estimation parallel "
    "towards recognition problem neural modeling computing applications processing index classification "
    "linear high real service knowledge keyword sensor communication power large scale architecture robust "
    "optimal through over problems simulation methods selection scheduling logic social video fast energy "
    "structure database routing environment programming security language semantic retrieval clustering "
    "theory automatic under between lake cloud memory support development feature nonlinear hybrid mining "
    "online process order space channel object graphs decision tracking protocol set two case machine "
    "interactive human digital virtual complexity improved prediction stream storage random coding "
    "implementation generation local low resource allocation verification testing services user aware "
    "secure approximate tree matching pattern filter signal speech visual text event flow traffic state "
    "function sparse spatial temporal discrete stochastic fuzzy genetic deep inference reasoning planning "
    "agent robot motion segmentation compression representation extraction integration discovery ranking "
    "recommendation similarity queries databases table schema join transaction cache partition replication "
    "consistency benchmark workload scalable incremental concurrent reliable fault tolerant privacy access "
    "authentication encryption key code compiler program specification formal proof automata bounds "
    "approximation path shortest matrix vector kernel regression bayesian probabilistic sampling "
    "statistical measurement monitoring quality cost latency throughput hardware processor circuit embedded "
    "device interface tool platform engine survey comparison experimental empirical practical unified "
    "general simple heterogeneous structured relational hierarchical collaborative intelligent autonomous "
    "open global active cluster grid edge node link community document metadata ontology warehouse catalog "
    "provenance format file log version update view constraint rule strategy technique scheme mechanism "
    "evolution transfer training embedding attention translation answering summarization visualization "
    "exploration is at as into without its are can how what beyond against";

inline constexpr std::string_view kFilmWords =
    "the of a and in to man love night on my last for day life story dead you i time with girl house world "
    "king one black big little american city war star dark blood from lost men good christmas red death "
    "return secret boy no me three white great blue home wild summer lady road island all river heart fire "
    "dream street moon mr woman space young long game bad high murder ghost legend kid dog angel devil "
    "money wedding family brother sister father mother daughter son friend stranger hunter soldier queen "
    "prince doctor thief winter rain storm sun sky sea mountain garden hotel school train door shadow "
    "silence song dance kiss escape revenge journey adventure promise midnight morning tomorrow forever "
    "first second final golden broken hidden sweet strange perfect beautiful crazy happy lonely wolf dragon "
    "monster planet paradise";

inline constexpr std::string_view kTagWords =
    "funny atmospheric classic quirky dark suspense twist surreal satire slow violent romantic stylized "
    "soundtrack predictable touching dystopia superhero aliens robots heist friendship politics history "
    "music dialogue remake sequel cult tense boring overrated beautiful witty bleak inspiring psychology "
    "nostalgia";

// Names are XML text, with DBLP's entities.
inline constexpr std::string_view kGivenNames =
    "Wei David Michael Maria Jun Anna Peter Daniel Li Thomas Jos&eacute; Ahmed Yan Paul Laura Hiroshi "
    "Martin Sara Andreas Ming Elena Ali J&uuml;rgen Priya Robert Marco Julia Xin Carlos Olga Ravi "
    "Fran&ccedil;ois Emma Kenji Ivan Fatima Stefan Hui Luca Nina Omar Andr&eacute; Sofia Jan Yuki Pedro "
    "Hannah Amit Bj&ouml;rn Chen Eva Samuel Mei Tomasz Leila George Jo&atilde;o Ingrid Minh Clara Kwame "
    "S&oslash;ren Irene Sanjay Ren&eacute;e Felix Amara Diego Zo&euml; Hassan Karin In&eacute;s";

inline constexpr std::string_view kFamilyNames =
    "Wang Zhang Li Chen Liu Kim Lee Smith Yang Kumar M&uuml;ller Wu Singh Garc&iacute;a Nguyen Park Huang "
    "Brown Suzuki Silva Schmidt Zhao Johnson Tanaka Rossi L&oacute;pez Khan Martin Ivanov Sato Patel Jones "
    "Novak Cohen Schr&ouml;der Dubois Costa Kowalski Jensen Mu&ntilde;oz Okafor Yilmaz Lindstr&ouml;m "
    "Taylor Sharma Wei&szlig; Papadopoulos Hansen Ferrari Mensah";

}  // namespace limno
