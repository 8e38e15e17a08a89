// The built-in names that beginners use. They are listed, and not read from Node, so that every version gives the same.

function names(...lists: string[]): Set<string> {
  return new Set(lists.flatMap((list) => list.split(" ")));
}

export const GLOBAL_NAMES: ReadonlySet<string> = names(
  "console process require module exports Buffer document window alert globalThis undefined NaN Infinity true false null",
  "Math Number String Boolean Array Object Map Set Date JSON Promise RegExp Symbol BigInt Error RangeError TypeError",
  "parseInt parseFloat isNaN isFinite setTimeout setInterval clearTimeout clearInterval structuredClone arguments",
  "const let new this await typeof",
);

export const BUILT_IN_MEMBERS: ReadonlySet<string> = names(
  "log error warn stdout stdin write argv exit close question createInterface readFileSync writeFileSync on then catch",
  "floor ceil round trunc abs min max pow sqrt random sign PI isInteger isNaN isArray parseInt parseFloat toFixed toString",
  "length size push pop shift unshift slice splice concat join reverse sort indexOf lastIndexOf includes fill at flat from",
  "map filter reduce forEach find findIndex some every keys values entries get set has add delete clear stringify parse",
  "charAt charCodeAt fromCharCode split substring trim trimEnd trimStart toLowerCase toUpperCase startsWith endsWith",
  "padStart padEnd repeat replace replaceAll match test localeCompare message name",
  "getElementById querySelector querySelectorAll createElement addEventListener removeEventListener onclick target",
  "append appendChild prepend remove removeChild replaceChildren children lastChild firstChild lastElementChild",
  "textContent innerText innerHTML value disabled hidden checked style className classList toggle contains id body",
  "setAttribute getAttribute removeAttribute preventDefault",
);
