// The desk's page: its bar, its screens, and its watch on the server.

import { render, type VNode } from "preact";
import { AttentionScreen, openFlagCount } from "./attention.js";
import { ClassScreen } from "./class-screen.js";
import { openDialog, show } from "./dialogs.js";
import { steps } from "./editing.js";
import { Key } from "./fields.js";
import { KeptScreen } from "./kept-comments-screen.js";
import { onKey, showKeys, toggleNames } from "./keys.js";
import { MistakesScreen } from "./mistakes-screen.js";
import { hidesNames, maskedSentence } from "./names.js";
import { flush } from "./outbox.js";
import { PairScreen } from "./pair-screen.js";
import { SaveStatus, TroubleBanner, unsavedCount } from "./saving.js";
import { SimilarScreen } from "./similar-screen.js";
import { classView, news, reload, route, theClass, wantedStudent } from "./state.js";
import { StudentScreen } from "./student-screen.js";
import { undo } from "./undo.js";
import { WriteDialog } from "./write-dialog.js";
import "../../../templates/report/colours.css";
import "./styles/base.css";
import "./styles/class.css";
import "./styles/student.css";
import "./styles/mending.css";
import "./styles/similar.css";
import { AppealsScreen, openAppealCount } from "./mending/appeals-screen.js";

/** How often other markers' changes are looked for. */
const POLL_MILLISECONDS = 1500;

const SCREENS: Record<string, () => VNode> = {
  student: StudentScreen,
  attention: AttentionScreen,
  mistakes: MistakesScreen,
  appeals: AppealsScreen,
  kept: KeptScreen,
  similar: SimilarScreen,
  pair: PairScreen,
};

function Tab({ screen, name, size }: { screen: string; name: string; size?: number }): VNode {
  return (
    <a href={`#/${screen}`} aria-current={(route.value[0] ?? "") === screen ? "page" : undefined}>
      {name} {size ? <span class="badge">{size}</span> : null}
    </a>
  );
}

function Bar(): VNode {
  const { title, me, isWritten } = theClass();
  document.title = `${title}: marking`;
  return (
    <header class="bar">
      <h1>{title}</h1>
      <nav>
        <Tab screen="" name="Class" />
        <Tab screen="attention" name="Attention" size={openFlagCount()} />
        <Tab screen="mistakes" name="Mistakes" />
        <Tab screen="appeals" name="Appeals" size={openAppealCount()} />
        <Tab screen="kept" name="Kept comments" />
        <Tab screen="similar" name="Similar" />
      </nav>
      <SaveStatus />
      <span class="soft small">{me}</span>
      <button type="button" disabled={steps.value.length === 0} onClick={undo}>
        Undo <Key name="u" />
      </button>
      <button type="button" aria-pressed={hidesNames.value} onClick={toggleNames}>
        Hide names <Key name="h" />
      </button>
      <button type="button" onClick={showKeys}>
        Keys <Key name="?" />
      </button>
      <button type="button" class={isWritten ? "" : "primary"} onClick={() => show(<WriteDialog />)}>
        Write the gradebook
      </button>
    </header>
  );
}

function News(): VNode {
  return (
    <p class="news" role="status">
      {maskedSentence(news.value, wantedStudent.value)}
    </p>
  );
}

function Desk(): VNode {
  const [name = ""] = route.value;
  const Screen = (Object.hasOwn(SCREENS, name) && SCREENS[name]) || ClassScreen;
  if (!classView.value) return <TroubleBanner />;
  return (
    <>
      <Bar />
      <TroubleBanner />
      <Screen />
      {openDialog.value}
      <News />
    </>
  );
}

async function watch(): Promise<void> {
  await reload();
  await flush();
  setTimeout(watch, POLL_MILLISECONDS);
}

addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => unsavedCount() > 0 && event.preventDefault());
render(<Desk />, document.body);
watch();
