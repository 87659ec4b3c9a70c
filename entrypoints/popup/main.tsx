import "../../components/common/theme.css";
import { Popup } from "../../components/popup/Popup";
import { findTargetTab } from "../../lib/platform/views";
import { mount } from "../../lib/ui/mount";

void findTargetTab(location.search).then((tabId) => mount(<Popup tabId={tabId} />));
