#include "interview/wording.hpp"

#include <array>

#include "learn/readable/readable.hpp"
#include "rules/phrase.hpp"

namespace ruleseer::interview {
namespace {

// In the order of Purpose.
constexpr std::array<Message, 6> kPurposes{
    {{"A “no” here would reveal a rule that has not been found yet.",
      "Ici, un « non » révélerait une règle encore inconnue."},
     {"This is part of a grid that you rejected, to find the cells at fault.",
      "Ceci est une partie d’une grille refusée, pour trouver les cases en cause."},
     {"Several rules could explain an earlier “no”. This tells them apart.",
      "Plusieurs règles peuvent expliquer un « non » précédent. Ceci les départage."},
     {"This checks that a rule found earlier holds here too.",
      "Ceci vérifie qu’une règle déjà trouvée vaut aussi ici."},
     {"An earlier answer about this does not fit the others, so here it is again.",
      "Une réponse précédente à ce sujet ne s’accorde pas avec les autres : le revoici."},
     {"The rules found accept this full grid. It is a last check.",
      "Les règles trouvées acceptent cette grille complète. C’est une dernière vérification."}}};
constexpr Message kTested{"{0} The rule in question: “{1}”.",
                          "{0} La règle en question : « {1} »."};

// In the order of Stage.
constexpr std::array<Message, 6> kStages{
    {{"There are more questions, so the rules may still change.",
      "Il reste des questions : les règles peuvent encore changer."},
     {"No question is left that is likely to change the rules.",
      "Il ne reste aucune question susceptible de changer les règles."},
     {"Too many questions were answered “unsure” to go on, so rules may be missing.",
      "Trop de questions sont restées sans réponse pour continuer : il peut manquer des règles."},
     {"The answers contradict each other too often for any rules to fit them.",
      "Les réponses se contredisent trop souvent pour que des règles les expliquent."},
     {"The answers fit no rules that this method can express.",
      "Les réponses ne correspondent à aucune règle que cette méthode sait exprimer."},
     {"The rules that fit the answers leave no valid grid.",
      "Les règles conformes aux réponses ne laissent aucune grille valide."}}};

}  // namespace

std::string describe(const Question& question, const Schema& schema, Locale locale) {
  const Speaker speaker(schema, locale);
  const Phrase purpose = speaker.say(kPurposes[static_cast<int>(question.purpose)]);
  if (!question.tested) return purpose.text;
  const Phrase rule{ruleseer::describe(restate(*question.tested, schema), schema, locale)};
  return speaker.say(kTested, {purpose, rule}).text;
}

std::string describe(Stage stage, const Schema& schema, Locale locale) {
  return Speaker(schema, locale).say(kStages[static_cast<int>(stage)]).text;
}

}  // namespace ruleseer::interview
