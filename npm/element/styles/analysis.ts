import { css } from "lit";

/** The panels of Compare and Your data. */
export const analysis = css`
  .comparison {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 28px;
  }
  .methods label {
    display: flex;
    gap: 6px;
    padding: 4px 6px;
    border-radius: 8px;
    font-size: 0.875rem;
    line-height: 1.35;
    cursor: pointer;
  }
  .methods label:hover {
    background: var(--wash);
  }
  .methods .muted {
    margin-left: 2px;
    font-size: 0.8125rem;
  }
  header > .slider {
    flex: 0 1 260px;
    gap: 0;
  }
  .walk {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.8125rem;
  }
  .walk li {
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  .walk span {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--muted);
  }
  .walk .fits {
    border-color: var(--valid);
  }
  .walk .fits span {
    color: var(--valid);
  }

  .drop {
    display: grid;
    place-content: center;
    gap: 12px;
    padding: 20px 12px;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .drop.over {
    border-color: var(--accent);
    border-style: solid;
    background: var(--accent-wash);
  }
  .notes {
    padding-left: 1.2em;
    color: var(--muted);
    font-size: 0.875rem;
    list-style: disc;
  }

  @container board (min-width: 720px) {
    .comparison {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }
  }
`;
